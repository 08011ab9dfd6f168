"""Match the name of a recorded platform with the products that a spec declares."""

from opsheet.rules import dtypes
from opsheet.spec import Operator


def folded(name: str) -> str:
    return " ".join(name.casefold().split())


def same_platform(a: str, b: str) -> bool:
    return folded(a) == folded(b)


def covers(product: str, platform: str) -> bool:
    """Vendors write two products that behave alike as `A/B`."""
    return any(same_platform(name, platform) for name in (product, *product.split("/")))


def declared_products(operator: Operator) -> dict[str, list[str]]:
    """The dtypes that any variant declares for each product."""
    products: dict[str, list[str]] = {}
    for entry in (entry for form in operator.forms for entry in form.spec.platforms):
        for name in entry.products:
            name = next((known for known in products if same_platform(known, name)), name)
            products[name] = dtypes.expand([*products.get(name, []), *entry.dtypes])
    return products


def declared_for(platform: str, products: dict[str, list[str]]) -> list[str] | None:
    """None if no product is this platform."""
    lists = [listed for product, listed in products.items() if covers(product, platform)]
    return dtypes.expand(dtype for listed in lists for dtype in listed) if lists else None
