"""A lock that kernels can take. It is the first number of an array, and 0 while it is free."""

from typing import Any

from numba.core import types

from codebreaker.engine.kernels.native import intrinsic


def _exchange(context: Any, builder: Any, signature: Any, array: Any, new: int, order: str) -> Any:
    address = context.make_array(signature.args[0])(context, builder, array).data
    return builder.atomic_rmw("xchg", address, address.type.pointee(new), order)


@intrinsic
def try_lock(_: Any, lock: Any) -> Any:
    """Whether the lock was free, and is now held. Never waits."""

    def generate(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        before = _exchange(context, builder, signature, operands[0], 1, "acquire")
        return builder.icmp_unsigned("==", before, before.type(0))

    return types.boolean(lock), generate


@intrinsic
def unlock(_: Any, lock: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, operands: Any) -> None:
        _exchange(context, builder, signature, operands[0], 0, "release")

    return types.void(lock), generate
