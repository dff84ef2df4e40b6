; Takes the Spectrum over from BASIC, runs main() and hands it back. No ROM routine is called
; meanwhile: they need IY, which SDCC's code uses too.

_spectrum_video == 0x4000

; Memory below 0x8000 is shared with the display and slower, so only what is seldom read lies there.
_jupiter_video  == 0x6000
_jupiter_shown  == 0x6800

; In interrupt mode 2 a floating bus picks the vector, so all 257 bytes name the same address.
VECTORS         = 0xFE00
VECTOR          = 0xFDFD
JP_OPCODE       = 0xC3
ROM_I           = 0x3F

        .area _CODE
        di
        ld      hl, #0
        add     hl, sp
        ld      sp, #stack_top
        push    hl
        push    iy
        call    initialise_variables

        ld      hl, #VECTORS
        ld      (hl), #>VECTOR
        ld      de, #VECTORS + 1
        ld      bc, #256
        ldir
        ld      a, #JP_OPCODE
        ld      (VECTOR), a
        ld      hl, #ula_interrupt
        ld      (VECTOR + 1), hl
        ld      a, #>VECTORS
        ld      i, a
        im      2
        ei

        halt                            ; the Enter that started the program may still be down
        call    _machine_forget_keys
        call    _main

        di
        ld      a, #ROM_I
        ld      i, a
        im      1
        pop     iy
        pop     hl
        ld      sp, hl
        ei
        ret
