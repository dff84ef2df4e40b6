; See hardware.h. The figures in the comments are T-states.

CASSETTE        = 0xFF                  ; on a Model I, its other bits are the motor and wide text
LEVELS          = 0x03
FIRST_KEY_ROW   = 0x3801

LOOP_COST       = 23
PERIOD_COST     = 513

        .area _DATA
_trs80_seen::   .ds 8

        .area _CODE
_trs80_sound::
        ld      a, #0x55                ; as it rotates, the level is 1 and 2 in turn
        jr      count_down
_trs80_rest::
        xor     a
count_down:
        ex      af, af'
        ld      a, d
        or      e
        ret     z
        ld      bc, #-PERIOD_COST
        add     hl, bc
        ld      b, h
        ld      c, l

trs80_period::
        ex      af, af'                 ; 51
        rlca
        push    af
        and     #LEVELS
        out     (CASSETTE), a
        pop     af
        ex      af, af'

        exx                             ; 24
        ld      hl, #_trs80_seen
        ld      de, #FIRST_KEY_ROW
1$:     ld      a, (de)                 ; 8 rows of 47, less 5
        or      (hl)
        ld      (hl), a
        inc     hl
        sla     e
        jr      nz, 1$
        exx                             ; 25
        push    bc
        ld      bc, #-LOOP_COST

2$:     add     hl, bc                  ; 23 a turn, less 5
        jr      c, 2$
        pop     bc                      ; 21; what the loop overran is carried forward
        add     hl, bc
        dec     de                      ; 26
        ld      a, d
        or      e
        jr      nz, trs80_period

        out     (CASSETTE), a
        ret
