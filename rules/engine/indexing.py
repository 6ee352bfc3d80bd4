"""Indexing a record's row in our compiled code: straight to the entry, with no negative indexes.

Numba's own allows for them at every access, which slows both the engine and its compiling.
"""

import operator
from typing import Any

from numba.core import cgutils, codegen, types
from numba.extending import lower_builtin
from numba.np import arrayobj

DATA_FIELD = 4
"""Where Numba's structure for an array has the address of its entries."""


class DirectlyIndexed(codegen.JITCodeLibrary):
    """Code that is indexed in our way. All other code is handed on to Numba's own indexing."""


def _is_ours(context: Any, row: Any) -> bool:
    return row.ndim == 1 and isinstance(context.active_code_library, DirectlyIndexed)


def _entry(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    row, index = signature.args[:2]
    at = context.cast(builder, args[1], index, types.intp)
    if context.enable_boundscheck:
        with cgutils.if_unlikely(builder, builder.icmp_unsigned(">=", at, at.type(row.nitems))):
            context.call_conv.return_user_exc(builder, IndexError, ("index is out of bounds",))
    return builder.gep(builder.extract_value(args[0], DATA_FIELD), [at], inbounds=True)


@lower_builtin(operator.getitem, types.NestedArray, types.Integer)
def _get(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    row = signature.args[0]
    if not _is_ours(context, row):
        return arrayobj.getitem_arraynd_intp(context, builder, signature, args)
    return arrayobj.load_item(context, builder, row, _entry(context, builder, signature, args))


@lower_builtin(operator.setitem, types.NestedArray, types.Integer, types.Any)
def _set(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    row, _, given = signature.args
    if not _is_ours(context, row):
        return arrayobj.setitem_array(context, builder, signature, args)
    value = context.cast(builder, args[2], given, row.dtype)
    arrayobj.store_item(context, builder, row, value, _entry(context, builder, signature, args))
    return context.get_dummy_value()
