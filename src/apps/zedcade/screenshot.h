// replay --screenshot: a game's last screen as a picture, with no display.
#ifndef APPS_ZEDCADE_SCREENSHOT_H
#define APPS_ZEDCADE_SCREENSHOT_H

#include "apps/zedcade/program.h"
#include "shell/session/launch.h"

Status screenshot_write(const Launch *launch, const Arguments *arguments);

#endif
