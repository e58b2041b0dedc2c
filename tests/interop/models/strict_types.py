"""Checks JSON against the TypedDicts of OpenAI's and Anthropic's SDKs, as the services do: no unknown member passes."""

import collections.abc
import functools
import types
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from typing_extensions import NotRequired, Required, get_type_hints, is_typeddict


class Refusal(Exception):
    """What a service would answer with HTTP 400."""


def require(condition: object, message: str) -> None:
    if not condition:
        raise Refusal(message)


@functools.cache
def members_of(kind: Any) -> dict[str, Any]:
    return dict(get_type_hints(kind, include_extras=True))


def check(value: Any, kind: Any, where: str = "body") -> None:
    origin, arguments = get_origin(kind), get_args(kind)
    if hasattr(kind, "__value__"):
        check(value, kind.__value__, where)
    elif origin in (Annotated, Required, NotRequired):
        check(value, arguments[0], where)
    elif origin in (Union, types.UnionType):
        check_union(value, arguments, where)
    elif origin is Literal:
        require(value in arguments, f"{where}: {value!r} is none of {arguments}")
    elif is_typeddict(kind):
        check_object(value, members_of(kind), where)
    elif origin in (dict, collections.abc.Mapping):
        require(isinstance(value, dict), f"{where} is no object")
    elif origin is not None:
        require(isinstance(value, list), f"{where} is no list")
        for index, item in enumerate(value):
            check(item, arguments[0], f"{where}[{index}]")
    else:
        require(
            kind is object or type(value) is kind or (kind is float and type(value) is int), f"{where} is no {kind}"
        )


def check_union(value: Any, kinds: tuple[Any, ...], where: str) -> None:
    complaints = []
    for kind in kinds:
        try:
            return check(value, kind, where)
        except Refusal as refusal:
            complaints.append(str(refusal))
    raise Refusal(f"{where} fits no alternative: {str(value)[:300]}. {complaints[:4]}")


def check_object(value: Any, members: dict[str, Any], where: str) -> None:
    require(isinstance(value, dict), f"{where} is no object")
    for name, kind in members.items():
        require(name in value or get_origin(kind) is not Required, f"{where} lacks {name}")
    for name, member in value.items():
        require(name in members, f"{where} has the unknown member {name}")
        check(member, members[name], f"{where}.{name}")
