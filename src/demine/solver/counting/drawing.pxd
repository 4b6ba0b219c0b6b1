cimport cython

from demine.core.arguments cimport checked_cells, checked_index, checked_int, checked_kind
from demine.core.randomness cimport RandomStream
from demine.solver.counting.arena cimport Arena
from demine.solver.counting.engine cimport Engine

@cython.locals(solver=Engine, middle=int, near=int, is_pinned=cython.bint)
cpdef void pin(object engine, object layout, object centre, object reach) except *
@cython.locals(solver=Engine, source=RandomStream, arena=Arena, layout=cython.p_uchar)
cpdef bytes draw(object engine, object stream)
cdef void _draw(Engine engine, RandomStream stream, int* drawn,
                unsigned char* layout) noexcept nogil
@cython.locals(solver=Engine, source=RandomStream, former=bytes, result=bytearray)
cpdef bytes draw_like(object engine, object stream, object layout)
@cython.locals(surplus=int)
cdef bint _can_stay(Engine engine, int part, const unsigned char* former,
                    unsigned char* drawn) noexcept
@cython.locals(mines=int)
cdef bint _satisfies(Engine engine, int number, const unsigned char* layout) noexcept
@cython.locals(had=int, wanted=int, changing=int, changes=int, choices=int)
cdef void _keep_pool(Engine engine, RandomStream stream, const unsigned char* former,
                     unsigned char* drawn) noexcept
