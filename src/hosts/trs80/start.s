; Takes a TRS-80 Model I or III over from BASIC or a DOS, and gives it back. Interrupts stay off, so
; that counting T-states tells the time. HL is the top of the stack: see memory_16k.s.

_trs80_video    == 0x3C00
_trs80_controls == 0x3840
_trs80_any_key  == 0x38FF
_trs80_rom_mark == 0x0125

BREAK           = 0x04
ROM_CLEAR       = 0x01C9
DOS_EXIT        = 0x402D
JUMP            = 0xC3

        .area _CODE
        di
        ld      (trs80_return + 1), sp
        ld      sp, hl
        call    initialise_variables
        call    _main
trs80_return::
        ld      sp, #0                  ; the caller's, written here above

; The ROM does not start a disk while BREAK is down. It must stay up for longer than it can bounce.
trs80_leave::
        ld      bc, #0x0800
1$:     ld      a, (_trs80_controls)
        and     #BREAK
        jr      nz, trs80_leave
        dec     c
        jr      nz, 1$
        djnz    1$

; A DOS has a jump to itself at DOS_EXIT. Both BASICs have one to 0x5000, where there is nothing.
        ld      a, (DOS_EXIT)
        cp      #JUMP
        jp      nz, 0
        ld      hl, (DOS_EXIT + 1)
        ld      a, h
        xor     #0x50
        or      l
        jp      z, 0
        call    ROM_CLEAR
        ei
        jp      DOS_EXIT
