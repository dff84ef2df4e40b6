// The screen is never behind.
#include "hosts/spectrum/display.h"

void display_refresh(void)
{
}

void display_refresh_soon(void)
{
}

void display_catch_up(void)
{
}
