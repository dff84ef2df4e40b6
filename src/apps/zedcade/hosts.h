// Choosing where to play.
#ifndef APPS_ZEDCADE_HOSTS_H
#define APPS_ZEDCADE_HOSTS_H

#include "apps/zedcade/program.h"
#include "shell/archive/archive.h"
#include "shell/session/host.h"

typedef enum { HOST_KIND_WINDOW, HOST_KIND_TERMINAL, HOST_KIND_TEXT } HostKind;

typedef struct {
    HostKind kind;
    Host screen; // of a window or a terminal
    Vector size; // of a window
} ChosenHost;

// A mistake if more than one host is named, or if --size is wrong.
Status host_check_options(const Arguments *arguments);

// Opens the host that the options name, or else the best that works. `type` is to be played, or
// NULL.
Status host_open(ChosenHost *host, const Arguments *arguments, const Settings *settings,
                 const GameType *type);

// Also stores what the player chose in the host itself.
void host_close(ChosenHost *host, Archive *archive);

#endif
