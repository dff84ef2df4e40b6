; One of the three files memory_*.s begins each program, and runs on into start.s with the top of
; the stack in HL. This one is for a program that any machine has room for.

        .area _CODE
        ld      hl, #stack_top
