// How what a game has drawn gets to the screen. A program links display_direct.c if its game draws
// straight into the Spectrum's video memory, or display_jupiter.c if it draws into jupiter_video.
#ifndef HOSTS_SPECTRUM_DISPLAY_H
#define HOSTS_SPECTRUM_DISPLAY_H

// Before a wait: brings the screen up to date.
void display_refresh(void);

// In the midst of work: notes that the screen is behind, and catches up if it has not done so
// lately. display_catch_up() is the second half alone.
void display_refresh_soon(void);
void display_catch_up(void);

#endif
