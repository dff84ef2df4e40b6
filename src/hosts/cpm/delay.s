; void clock_idle(uint16_t tstates): see clock.h.

ROUND           = 23                    ; T-states of the loop

        .area _CODE
_clock_idle::
        ld      de, #-ROUND
1$:     add     hl, de
        jr      c, 1$
        ret
