// What the player has chosen, to be used again next time.
#ifndef SHELL_RECORD_SETTINGS_H
#define SHELL_RECORD_SETTINGS_H

#include "shell/record/fields.h"
#include "shell/record/record.h"

typedef enum { GLYPHS_AUTO, GLYPHS_SEXTANTS, GLYPHS_QUADRANTS, GLYPHS_ASCII } GlyphsSetting;

// Every choice is a byte; most are 0 or 1.
typedef struct {
    uint8_t last_game; // a GameId
    uint8_t mute;
    uint8_t fullscreen;
    uint8_t glyphs;                // a GlyphsSetting, for terminals
    uint8_t inverse;               // chess: white on black
    uint8_t turn_board;            // chess: play Black from below
    uint8_t one_shape;             // tic-tac-toe: crosses for both players
    GameOptions games[GAME_COUNT]; // as last played: those of a quick game
} Settings;

void settings_default(Settings *settings);
void settings_write(const Settings *settings, Buffer *out);

// What the text does not mention gets its default. On failure `settings` is left alone.
bool settings_read(Settings *settings, Decoder *text, ReadError *error);

// Makes the changes that lead from `before` to `after`, and leaves the rest.
void settings_merge(Settings *settings, const Settings *before, const Settings *after);

#endif
