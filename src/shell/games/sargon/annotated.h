// A studied game as other programs want it: PGN with its review as glyphs and comments, and its
// variations as PGN's own.
#ifndef SHELL_GAMES_SARGON_ANNOTATED_H
#define SHELL_GAMES_SARGON_ANNOTATED_H

#include "shell/archive/archive.h"
#include "shell/games/sargon/findings.h"

// The text is good until the archive is next used.
Buffer annotated_text(const Findings *findings, Archive *archive);

#endif
