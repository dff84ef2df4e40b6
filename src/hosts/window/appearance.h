// Whether the desktop is dark, and wants little motion.
#ifndef HOSTS_WINDOW_APPEARANCE_H
#define HOSTS_WINDOW_APPEARANCE_H

#include "shell/draw/drawing.h"

#define PORTAL_MILLISECONDS 250

// Sets `dark` and `still`. It asks the desktop's settings portal, and where none answers in
// that time, goes by GTK_THEME.
void appearance_read(Surface *surface, int milliseconds);

#endif
