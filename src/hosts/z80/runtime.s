; What C needs before main() on every Z80 machine. Linked first, so that it fixes the order of the
; areas: all that a file must hold comes before _DATA. It puts nothing in _CODE, so the host's own
; start-up, linked second, is the program's first byte.

        .area _CODE
        .area _HOME
        .area _INITIALIZER
        .area _GSINIT
        .area _GSFINAL
        .area _DATA
        .area _INITIALIZED

        .area _GSINIT
initialise_variables::
        ld      hl, #s__DATA
        ld      (hl), #0
        ld      de, #s__DATA + 1
        ld      bc, #l__DATA - 1
        ldir

        ld      bc, #l__INITIALIZER
        ld      a, b
        or      c
        jr      z, 1$
        ld      hl, #s__INITIALIZER
        ld      de, #s__INITIALIZED
        ldir
1$:     ; Each module's code for its static locals follows here.

        .area _GSFINAL
        ret

        .area _DATA
        .ds     2                       ; so that the count above is never 0, which means 65,536
