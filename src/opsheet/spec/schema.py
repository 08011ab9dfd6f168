"""The JSON Schema for editors: the model's own, widened by all that the loader allows beyond the model."""

from typing import Any

from opsheet.spec.fields import TEXT_KEYS
from opsheet.spec.model import LibraryInfo, Spec, VariantHeading
from opsheet.spec.reading import MAX_VARIANTS, PAGE_KEYS

Schema = dict[str, Any]

# The newest draft that the common YAML language server knows in full.
DRAFT = "http://json-schema.org/draft-07/schema#"
DEFINITIONS = "#/definitions/"
SCALARS = ["string", "number", "boolean"]
SHORT_FORMS = {"Limits": ["integer"], "ExampleInput": [*SCALARS, "array"]}


def spec_schema() -> Schema:
    """For specs and fragments alike, as a schema cannot see a file's name.

    Required keys are therefore asked only of a file that names a reference and a summary or examples, and is not
    completed by fragments or variants.
    """
    root, definitions = _of_model(Spec)
    whole = _required(root, definitions)
    partial = _widened(root)
    heading = _widened(_of_model(VariantHeading)[0])["properties"]
    inherited = {key: value for key, value in partial["properties"].items() if key not in PAGE_KEYS}
    variant = partial | {"description": "An overload or a special case.", "properties": heading | inherited}
    partial["properties"] |= {
        "variants": {
            "description": "Overloads and special cases: partial specs, each merged over the top level.",
            "type": ["array", "null"],
            "items": variant | {"required": ["title"]},
            "maxItems": MAX_VARIANTS,
        },
        "extends": {
            "description": "Fragments to merge this spec over: files beside it whose names start with `_`.",
            "type": ["string", "array", "null"],
            "items": {"type": "string"},
        },
    }
    stands_alone = {
        "required": ["reference"],
        "anyOf": [{"required": ["summary"]}, {"required": ["examples"]}],
        "not": {"anyOf": [{"required": ["extends"]}, {"required": ["variants"]}]},
    }
    return _document("opsheet spec", partial | {"if": stands_alone, "then": whole}, definitions)


def library_schema() -> Schema:
    root, definitions = _of_model(LibraryInfo)
    return _document("opsheet library", _widened(root), definitions)


def _of_model(model: Any) -> tuple[Schema, dict[str, Schema]]:
    root = model.model_json_schema(ref_template=DEFINITIONS + "{model}")
    return root, root.pop("$defs", {})


def _document(title: str, root: Schema, definitions: dict[str, Schema]) -> Schema:
    parts = {name: _widened(part) for name, part in definitions.items()}
    for name in parts.keys() & SHORT_FORMS.keys():
        parts[name]["type"] += SHORT_FORMS[name]
    return {"$schema": DRAFT, "title": title, **root, "type": "object", "definitions": parts}


def _widened(schema: Schema, key: str = "") -> Schema:
    """No key is required and any may be `null`, since a variant or a fragment gives only a part."""
    if "anyOf" in schema:
        options = [option for option in schema["anyOf"] if option != {"type": "null"}]
        rest = {name: value for name, value in schema.items() if name != "anyOf"}
        if len(options) > 1:
            return _annotations(rest) | {"anyOf": [_widened(option, key) for option in options]}
        schema = options[0] | rest
    if "$ref" in schema:  # Draft 7 ignores whatever stands beside a reference.
        return _annotations(schema) | {"allOf": [{"$ref": schema["$ref"]}]}
    # A `Name` pattern is left out: in an editor `\w` means ASCII, and names may be in any script.
    dropped = ("title", "required", "default", "patternProperties", "propertyNames", "pattern", "minProperties")
    wide = {name: value for name, value in schema.items() if name not in dropped} | _annotations(schema)
    if "type" in schema:
        types = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
        as_text = [*SCALARS, *["array"] * (key == "prints")] if key in TEXT_KEYS else []
        wide["type"] = list(dict.fromkeys([*types, *as_text, "null"]))
    if "enum" in schema:
        wide["enum"] = [*schema["enum"], None]
    if "properties" in schema:
        wide["properties"] = {name: _widened(each, name) for name, each in schema["properties"].items()}
    if "items" in schema:
        wide["items"] = _widened(schema["items"])
    if entry := _entry(schema):
        wide["additionalProperties"] = _widened(entry)
    return wide


def _annotations(schema: Schema) -> Schema:
    return {name: schema[name] for name in ("description", "default") if schema.get(name) not in (None, "", [], {})}


def _entry(schema: Schema) -> Schema | None:
    """What each value of a mapping is."""
    entry = next(iter(schema.get("patternProperties", {}).values()), schema.get("additionalProperties"))
    return entry if isinstance(entry, dict) else None


def _required(schema: Schema, definitions: dict[str, Schema]) -> Schema:
    """The required keys alone, at every depth."""
    if "$ref" in schema:
        return _required(definitions[schema["$ref"].removeprefix(DEFINITIONS)], definitions)
    if "anyOf" in schema:
        return _required(schema["anyOf"][0], definitions)
    inner = {name: _required(each, definitions) for name, each in schema.get("properties", {}).items()}
    found = {
        "required": schema.get("required"),
        "properties": {name: each for name, each in inner.items() if each},
        "items": _required(schema["items"], definitions) if "items" in schema else None,
        "additionalProperties": _required(entry, definitions) if (entry := _entry(schema)) else None,
    }
    return {name: value for name, value in found.items() if value}
