; Linked before start.s in SARGON, to name the smaller program where memory is short. It keeps to
; the 8080's instructions, since start.s has yet to look at the processor.

WARM_BOOT       = 0x0000
BDOS            = 0x0005
MEMORY_END      = 0x0006
PRINT_STRING    = 9

        .area _CODE
        ld      hl, #s__SCREEN          ; which plain lines do not need
        ld      de, #stack_reserve
        add     hl, de
        ld      a, (MEMORY_END)
        sub     l
        ld      a, (MEMORY_END + 1)
        sbc     a, h
        jp      nc, enough
        ld      de, #advice
        ld      c, #PRINT_STRING
        call    BDOS
        jp      WARM_BOOT

advice: .ascii  "Not enough memory. SARGON40 runs in 40K.\r\n$"
enough:
