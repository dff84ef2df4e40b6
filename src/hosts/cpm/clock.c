#include "hosts/cpm/clock.h"

#include "machine/machine.h"

#define LONGEST_IDLE 60000U
#define ROUND_WORK   1300 // of clock_wait_until()

uint32_t clock_kilohertz = 4000;
uint32_t clock_spent;
uint16_t clock_milliseconds;

void clock_wait_until(uint32_t spent)
{
    while (clock_spent < spent) {
        uint32_t left = spent - clock_spent;
        uint16_t step = left < LONGEST_IDLE ? (uint16_t)left : LONGEST_IDLE;
        if (step < ROUND_WORK)
            step = ROUND_WORK;
        clock_idle(step - ROUND_WORK);
        clock_spent += step;
    }
}

uint16_t machine_milliseconds(void)
{
    for (; clock_spent >= clock_kilohertz; clock_milliseconds++)
        clock_spent -= clock_kilohertz;
    return clock_milliseconds;
}
