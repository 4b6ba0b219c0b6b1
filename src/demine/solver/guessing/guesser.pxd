cimport cython

from demine.solver.counting.arena cimport Arena
from demine.solver.guessing.coin_flips cimport CoinFlips
from demine.solver.guessing.endgame cimport Endgame
from demine.solver.counting.engine cimport Engine
from demine.solver.counting.field cimport Field
from demine.solver.counting.frontier cimport Frontier
from demine.solver.guessing.lookahead cimport LookAhead

cdef long long _LOOKAHEAD_WORK, _FEWEST_COUNTS, _ENDGAME_WORK, _POCKET_WORK
cdef int _ENDGAME_LAYOUTS, _MOST_CANDIDATES
cdef double _CLOSE_ENOUGH, _PER_FLIP_AS_MEMBER, _PER_FLIP_AS_WALL, _MOST_FORGIVEN
cdef double _PER_POOL_MINE_TOUCHED, _TIE

@cython.final
cdef class Guesser:
    cdef readonly Engine engine
    cdef readonly double win_chance
    cdef readonly bint is_unavoidable, safer_are_dead, heads_off_flip
    cdef Field _field
    cdef Frontier _frontier
    cdef CoinFlips _flips
    cdef LookAhead _lookahead
    cdef Endgame _endgame
    cdef Arena _arena
    cdef int _candidate_count
    cdef double _pool_risk
    cdef double *_risks
    cdef int *_candidates
    cdef double *_hopes

    cpdef int choose(self) noexcept
    @cython.locals(too_dear=cython.bint, is_endgame=cython.bint, spot=int)
    cdef int _choose(self) noexcept nogil
    cdef int _play_pocket(self) noexcept nogil
    cdef int _play_endgame(self, int favourite) noexcept nogil
    cdef int _look_ahead(self, long long work_limit) noexcept nogil
    cdef void _gather_candidates(self) noexcept nogil
    cdef double _hope(self, int spot) noexcept nogil
    cdef int _pool_around(self, int spot) noexcept nogil
    cdef void _insert(self, int spot, double hope) noexcept nogil
