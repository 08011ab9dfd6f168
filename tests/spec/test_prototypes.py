import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opsheet.spec.prototypes import Parameter, parse_prototype, read_header


def test_a_prototype_has_its_parts():
    prototype = parse_prototype("qStatus  qPlan(const qTensor *self,\n  qExecutor * * executor);")
    assert (prototype.name, prototype.returns) == ("qPlan", "qStatus")
    assert prototype.parameters == (Parameter("self", "const qTensor*"), Parameter("executor", "qExecutor**"))


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("Q_API qStatus f(int n)", "qStatus f(int n)"),
        ("qStatus QWINAPI f(int n)", "qStatus f(int n)"),
        ("Q_EXPORT Q_RESULT f(int n)", "Q_RESULT f(int n)"),
        ("BOOL WINAPI f(IN DWORD n, _Out_ int *m)", "BOOL f(DWORD n, int* m)"),
        ("Q_API(const char *) f(void)", "const char* f(void)"),
        ('Q_DEPRECATED("use g") Q_API int f()', "int f(void)"),
        ('extern "C" __attribute__((visibility("default"))) int f(int n) noexcept', "int f(int n)"),
        ("__declspec(dllexport) unsigned long long f(unsigned n) Q_NONNULL(1)", "unsigned long long f(unsigned n)"),
        ("static inline void *f(float *__restrict__ x /* in, (out) */)", "void* f(float* x)"),
        ("int f(const T *const *xs, int64_t dims[4], int A)", "int f(const T* const* xs, int64_t dims[4], int A)"),
        ("int f(void (*done)(int code), struct box *b, ...)", "int f(void (*done)(int code), struct box* b, ...)"),
        ("ns::Status f(const ns::Tensor &x, int n = max(1, 2))", "ns::Status f(const ns::Tensor& x, int n)"),
        ("int GEMM(int M)", "int GEMM(int M)"),
    ],
)
def test_what_only_the_compiler_needs_is_dropped(written, clean):
    assert str(parse_prototype(written)) == clean
    assert parse_prototype(clean) == parse_prototype(written)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("", "has a return type, a name and parameters"),
        ("int x", "has a return type, a name and parameters"),
        ("f(x)", "has a return type, a name and parameters"),
        ("int f(int a); int g(int b)", "has a return type, a name and parameters"),
        ("int f(int a", "parentheses do not pair up"),
        ("int f(int a int b)", "not valid C near"),
        ("int f(int a, float*)", r"parameter 2 \(`float\*`\) needs both a type and a name"),
        ("int f(int a, int a)", "two parameters are named `a`"),
        ("int f(" + "int a, " * 2000 + "int b)", "longer than the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_prototype_is_refused_with_its_cause(written, cause):
    with pytest.raises(ValueError, match=cause):
        parse_prototype(written)


HEADER = """\ufeff#pragma once
#include "missing.h" /* a comment
   int hidden(int a); */
#define CALL(x) \\
    int alsoHidden(int x);
Q_BEGIN_DECLS
int first(int a);
#ifdef __cplusplus
extern "C" {
#endif
typedef int (*callback)(int a);
typedef int handler(int a);
typedef struct { int (*member)(int a); } box;
// int commented(int a);
static inline int second(int a) { if (a) { return first(a); } return 0; }
namespace q { Q_API qStatus third(const box *, int n); }
int first(int a);
#ifdef __cplusplus
}
#endif
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_header_gives_its_functions_and_nothing_else(line_end):
    found = [str(prototype) for prototype in read_header(HEADER.replace("\n", line_end))]
    assert found == ["int first(int a)", "int second(int a)", "qStatus third(const box*, int n)"]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from([*'()*,;{}[]="#\n 名', "int ", "f", "API ", "/*", "*/", "const ", "..."])).map("".join))
def test_any_text_is_a_header(text):
    assert all(prototype.name and prototype.returns for prototype in read_header(text))
