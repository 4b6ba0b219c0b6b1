cimport cython

from demine.core.arguments cimport checked_index, checked_int, checked_kind
from demine.solver.counting.arena cimport Arena
from demine.solver.guessing.coin_flips cimport CoinFlips
from demine.solver.guessing.endgame cimport Endgame
from demine.solver.counting.engine cimport Engine
from demine.solver.counting.field cimport Field
from demine.solver.counting.frontier cimport Frontier
from demine.solver.guessing.lookahead cimport LookAhead
from demine.solver.guessing.runoff cimport Runoff

cdef long long _FEWEST_COUNTS, _POCKET_WORK
cdef int _MOST_CANDIDATES, _MOST_FOR_A_RUNOFF
cdef double _CLOSE_ENOUGH, _RUNOFF_SHARE, _TIE

@cython.final
cdef class Guesser:
    cdef Engine engine
    cdef readonly double win_chance
    cdef readonly bint is_unavoidable, safer_are_dead, heads_off_flip
    cdef Field _field
    cdef Frontier _frontier
    cdef CoinFlips _flips
    cdef LookAhead _lookahead
    cdef Runoff _runoff
    cdef Endgame _endgame
    cdef Arena _arena
    cdef int _candidate_count, _endgame_layouts
    cdef long long searched, _work_limit, _lookahead_work, _runoff_work, _endgame_work
    cdef bint _is_endgame
    cdef double risk, _pool_risk, _lowest_alive
    cdef double _per_flip_as_member, _per_flip_as_wall, _most_forgiven, _per_pool_mine_touched
    cdef double *_risks
    cdef int *_candidates
    cdef double *_hopes

    cpdef int choose(self) except -1
    @cython.locals(least=double, count=int)
    cpdef dict ranking(self, object share)
    @cython.locals(spot=int, score=double)
    cpdef list terms(self, object cells)
    cdef list _spots(self, object cells)
    cdef void _take_engine(self) except *
    @cython.locals(spot=int)
    cdef int choose_spot(self) except -1 nogil
    cdef int _rank(self, double share) except -1 nogil
    @cython.locals(too_dear=cython.bint, spot=int)
    cdef bint _prepare(self) except -1 nogil
    cdef int _unavoidable(self) except -1 nogil
    cdef int _play_pocket(self) except -1 nogil
    cdef int _play_endgame(self, int favourite) except -1 nogil
    @cython.locals(has_runoff=cython.bint, best=int)
    cdef int _look_ahead(self) except -1 nogil
    cdef double _score(self, int spot, double hope, double to_beat) except? -1 nogil
    cdef void _gather_candidates(self) noexcept nogil
    cdef double _hope(self, int spot) noexcept nogil
    cdef int _pool_around(self, int spot) noexcept nogil
    cdef void _insert(self, int spot, double hope) noexcept nogil
