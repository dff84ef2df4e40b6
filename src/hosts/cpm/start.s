; Starts a program under CP/M 2.2. The stack takes the command processor's memory, so leaving is a
; warm boot, which loads that again and shows the prompt.

WARM_BOOT       = 0x0000
BDOS            = 0x0005
MEMORY_END      = 0x0006
DIRECT_CONSOLE  = 6
PRINT_STRING    = 9

        .area _CODE
        sub     a                       ; an 8080 now flags even parity, a Z80 no overflow
        ld      de, #not_a_z80
        jp      pe, refuse

        ld      hl, #s__INITIALIZED     ; the last area
        ld      de, #l__INITIALIZED
        add     hl, de
        ld      de, #stack_reserve
        add     hl, de
        ex      de, hl
        ld      hl, (MEMORY_END)
        sbc     hl, de
        ld      de, #too_little_memory
        jr      c, refuse

        ld      sp, (MEMORY_END)
        call    initialise_variables
        call    _main
        jp      WARM_BOOT

refuse: ld      c, #PRINT_STRING
        call    BDOS
        jp      WARM_BOOT

not_a_z80:
        .ascii  "This program needs a Z80 processor.\r\n$"
too_little_memory:
        .ascii  "Not enough memory.\r\n$"

; See bdos.h. Some systems spoil IX, which is SDCC's frame pointer.
_bdos_buffer    == 0x0080

_bdos_console::
        ld      e, a
        ld      a, #DIRECT_CONSOLE
_bdos_call::
        push    ix
        ld      c, a
        call    BDOS
        pop     ix
        ret
