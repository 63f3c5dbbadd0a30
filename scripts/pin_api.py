#!/usr/bin/env python3
"""Prints C++ that compiles only for as long as a release's headers offer all that they did.

Usage: scripts/pin_api.py INCLUDE_FOLDER > tests/release/VERSION/api.inc
The macros in it are defined by tests/release/api_test.cpp. Needs clang++-16.
"""
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]


def namespaces(folder: Path, includes: str) -> Iterator[Node]:
    dump = subprocess.check_output(
        ["clang++-16", "-std=c++20", "-fsyntax-only", f"-I{folder}", "-xc++", "-", "-Xclang", "-ast-dump=json",
         "-Xclang", "-ast-dump-filter=piggyback"], input=includes, text=True)
    for text in dump.replace("\n}\n{", "\n}\n\0{").split("\0"):
        yield json.loads(text)


def declared(parent: Node) -> Iterator[Node]:
    """Its public, named children that someone wrote."""
    access = "private" if parent.get("tagUsed") == "class" else "public"
    for node in parent.get("inner", []):
        access = node["access"] if node["kind"] == "AccessSpecDecl" else access
        if access == "public" and node.get("name") and not node.get("isImplicit") and not node.get("explicitlyDeleted"):
            yield node


def checks(parent: Node, owner: str) -> Iterator[str]:
    """One line for each declaration. `owner` is the class that they are in, with its "::"."""
    for node in declared(parent):
        kind, name, kind_of_value = node["kind"], owner + node["name"], node.get("type", {}).get("qualType", "")
        if kind in ("FieldDecl", "VarDecl"):
            yield f"VALUE({name}, {kind_of_value})"
        elif kind == "TypeAliasDecl":
            yield f"ALIAS({name}, {kind_of_value})"
        elif kind == "FunctionDecl" or (kind == "CXXMethodDecl" and node.get("storageClass") == "static"):
            yield f"FUNCTION({name}, {kind_of_value})"
        elif kind == "CXXMethodDecl" and not node.get("explicitlyDefaulted"):
            yield f"METHOD({owner[:-2]}, {node['name']}, {kind_of_value})"
        elif kind == "CXXConstructorDecl" and not node.get("explicitlyDefaulted"):
            arguments = kind_of_value[kind_of_value.index("("):]
            yield f"CONSTRUCTOR({owner[:-2]}, void {arguments})"
        elif kind == "EnumDecl":
            yield from (f"ENUMERATOR({name}::{entry['name']}, {at})" for at, entry in enumerate(declared(node)))
        elif kind == "CXXRecordDecl" and node.get("completeDefinition"):
            fields = [field["name"] for field in declared(node) if field["kind"] == "FieldDecl"]
            yield f"CLASS({node['name']}, {name})"
            if fields and node["definitionData"].get("isAggregate"):
                yield f"FIELD_ORDER({name}, {', '.join(f'SET({field})' for field in fields)})"
            yield from checks(node, name + "::")
            yield "END_CLASS"
        elif kind == "NamespaceDecl" and (inside := list(checks(node, ""))):
            yield from (f"namespace {node['name']} {{", *inside, "}")


def main() -> None:
    folder = Path(sys.argv[1])
    headers = sorted(path.relative_to(folder) for path in folder.rglob("*.hpp") if "detail" not in path.parts)
    includes = "".join(f'#include "{header}"\n' for header in headers)
    print("// Made by scripts/pin_api.py from a release's headers. It never changes.")
    print(includes + "namespace piggyback {")
    for namespace in namespaces(folder, includes):
        print(*checks(namespace, ""), sep="\n")
    print("}")


if __name__ == "__main__":
    main()
