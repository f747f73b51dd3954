"""The panel's JSON Schema, for editors. `python -m panels.json_schema` writes it afresh."""

import json
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from flight.readings import CATALOGUE
from panels.display import Display
from panels.parts import UNWIRED, Part, SeveralPins
from panels.schema import Panel

SCHEMA_PATH = Path(__file__).resolve().with_name("panel.schema.json")


class _ForEditors(GenerateJsonSchema):
    """It adds what the loader does in code, which pydantic cannot see."""

    schema_dialect = "http://json-schema.org/draft-07/schema#"  # which every editor knows

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        """Or an editor would say of any wrong value only that it is not null."""
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        described = super().default_schema(schema)
        if described.get("default") in (None, {}):
            described.pop("default", None)
        return described

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        return super().dict_schema(schema) | {"type": ["object", "null"]}

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        described = super().tuple_schema(schema)
        if alike := described.pop("prefixItems", None):
            described["items"] = alike[0]
        return described

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        described, section = super().model_schema(schema), schema["cls"]
        described.pop("description", None)  # it is written for programmers
        keys = described["properties"]
        if issubclass(section, Part):
            described["required"].remove("kind")
        if issubclass(section, SeveralPins):
            count, roles = len(section.PINS), ", ".join(section.PINS)
            keys["pins"] |= {"minItems": count, "maxItems": count, "description": roles}
        if issubclass(section, Display):
            meanings = [f"{kind.meaning} ({kind.unit})" for kind in CATALOGUE.values()]
            keys["reading"]["enumDescriptions"] = meanings
            described |= {"if": {"required": ["face"]}, "else": {"required": ["reading"]}}
            del described["required"]
        return described

    def tagged_union_schema(self, schema: core_schema.TaggedUnionSchema) -> JsonSchemaValue:
        parts = {kind: self.generate_inner(part) for kind, part in schema["choices"].items()}
        unwired = parts.pop(UNWIRED, {"required": ["kind"]})
        by_kind = [
            {"if": {"properties": {"kind": {"const": kind}}}, "then": part}
            for kind, part in parts.items()
        ]
        return {
            "type": "object",
            "properties": {"kind": {"enum": list(parts)}},
            "if": {"required": ["kind"]},
            "then": {"allOf": by_kind},
            "else": unwired,
        }


def schema_text() -> str:
    schema = Panel.model_json_schema(schema_generator=_ForEditors)
    return json.dumps({"$schema": _ForEditors.schema_dialect, **schema}, indent=1) + "\n"


if __name__ == "__main__":
    SCHEMA_PATH.write_text(schema_text())
