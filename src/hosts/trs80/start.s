; Takes a TRS-80 Model I or III over from BASIC or DOS. Interrupts stay off, so that counting
; T-states tells the time.

_trs80_video    == 0x3C00
_trs80_keys     == 0x3840               ; the row with the arrows, space and BREAK
_trs80_rom_mark == 0x0125

        .area _CODE
        di
        ld      sp, #stack_top
        call    initialise_variables
        call    _main
        rst     0                       ; restarts the machine: its stack and state are gone

; See hardware.h.
_trs80_watch_keys::
        ld      e, #0
1$:     ld      a, (_trs80_keys)        ; 47 T-states a step
        or      e
        ld      e, a
        dec     hl
        ld      a, h
        or      l
        jr      nz, 1$
        ld      a, e
        ret
