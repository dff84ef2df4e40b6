// What both modes draw alike. A field has the rules' 64 by 16 cells, and things glide between
// turns.
#ifndef SHELL_GAMES_INVADERS_FIELD_H
#define SHELL_GAMES_INVADERS_FIELD_H

#include "shell/games/invaders/rulebook.h"
#include "shell/session/today_view.h"

#define SKY     OPAQUE(0x0B0E1F)
#define SHIP    OPAQUE(0x6EE787)
#define SHOT    OPAQUE(0xFFF3A8)
#define BOMB    OPAQUE(0xFF6B6B)
#define LETTERS OPAQUE(0xECEDF2)
#define PINK    OPAQUE(0xFF7AD9)
#define BLUE    OPAQUE(0x5AD1FF)
#define AMBER   OPAQUE(0xFFC53D)

// What lasts longer than a turn, in what the stage keeps. An age is in turns, from 1; or 0.
enum {
    // In Classic.
    BURST_COLUMN,
    BURST_ROW,
    BURST_AGE,
    HIT_AGE,
    INSIDE_FROM,   // the Look from which the player is looking inside; or 0
    PINNED_COLUMN, // of the byte that they have chosen there
    PINNED_ROW,    // from 1; or 0

    // In Arcade.
    LATE_SOUNDS = 0, // events that gave way to a greater one
    EXTRA_LIFE_AGE
};
enum { BURST_TURNS = 5, HIT_TURNS = 10, EXTRA_LIFE_TURNS = 28 };

typedef struct {
    Drawing *drawing;
    Bounds bounds;
    Vector cell; // its size
    double turn; // how much of it has passed
} Field;

extern const char invader_eyes[];

// In the mode on the stage.
uint32_t invaders_high_score(const Stage *stage);

// Draws the sky, the score and the lives, and lets the pointer steer.
void field_begin(Field *field, const Stage *stage, Drawing *drawing, const TablePlaces *places);
void field_begin_in_characters(Field *field, const Stage *stage, Drawing *drawing, Bounds board);

// A whole column is at a cell's left edge, and a whole row at its middle.
Vector field_place(const Field *field, double column, double row);

void field_draw_sprite(const Field *field, Vector centre, double side, const char *path,
                       Rgba colour);
void field_draw_ship(const Field *field, Vector centre, double side, Rgba colour);
// `share` runs from 0 to 1.
void field_draw_burst(const Field *field, Vector centre, double radius, double share, Rgba colour);

// In characters: a code of blocks.h, at a place on its screen.
void field_write_code(const Field *field, int place, uint8_t code, Rgba colour);

// Of classic_field.c and arcade_field.c: the sky in shapes, and in characters.
void classic_draw(const Stage *stage, Drawing *drawing, const TablePlaces *places);
void classic_write(const Stage *stage, Drawing *drawing, Bounds board);
void arcade_draw(const Stage *stage, Drawing *drawing, const TablePlaces *places);
void arcade_write(const Stage *stage, Drawing *drawing, Bounds board);

#endif
