// The bar and the cursor, on a screen that has neither colours nor inverse letters.
#ifndef HOSTS_TRS80_SCREEN_H
#define HOSTS_TRS80_SCREEN_H

#include <stdbool.h>

// Makes the cursor blink, if it is shown.
void screen_light_mark(bool lit);

#endif
