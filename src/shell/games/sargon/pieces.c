// Each man is one outline on a square of 100, and a few lines that are cut into it. All stand on
// the same foot, and the taller are worth more.
#include "shell/games/sargon/pieces.h"

#include "games/sargon/rules.h"
#include "notation/buffer.h"
#include "shell/draw/lettering.h"

#define SIDE 100.0

static const struct {
    const char *outline, *cuts;
} men[] = {
    [PAWN] = {"M43.5 39.5A12 12 0 1 1 56.5 39.5C61.5 41 65 43 65 45.5C65 48 62 49 57.5 49C57.5 61 "
              "61 69 68 76C73 77 75 79 75 83V89H25V83C25 79 27 77 32 76C39 69 42.5 61 42.5 49C38 "
              "49 35 48 35 45.5C35 43 38.5 41 43.5 39.5Z",
              "M43 49H57M33 76.5H67"},
    [KNIGHT] = {"M28 76C28 64 41 59 47 46C43 50 38 51 34 53C31 55 29 60 24.5 60C20 60 13 56 13 "
                "51C13 46 22 39 25.5 30C27.5 25 31 22 35 20L34.5 10L44 17L49 8.5L53.5 18C73 22 81 "
                "44 76 76C79 77 81 79 81 83V89H22V83C22 79 24 77 28 76Z",
                "M29 76.5H75M56 26C67 32 71 48 69 68M47 46C49 43 50 40 50 37M31 32.5L34.5 "
                "30.5M19.5 50L20.5 48.5"},
    [BISHOP] = {"M47 17.5A5 5 0 1 1 53 17.5C61 24 68.5 33 68.5 42.5C68.5 48 65.5 52.5 61 55.5C65 "
                "56 67 57.5 67 59.5C67 62 64 63 58 63C59 69 64 73.5 71 76C76 77 78 79 78 "
                "83V89H22V83C22 79 24 77 29 76C36 73.5 41 69 42 63C36 63 33 62 33 59.5C33 57.5 35 "
                "56 39 55.5C34.5 52.5 31.5 48 31.5 42.5C31.5 33 39 24 47 17.5Z",
                "M59 27.5L49.5 42M40 55.5H60M43 63H57M30 76.5H70"},
    [ROOK] = {"M26 15H36.5V23.5H44.5V15H55.5V23.5H63.5V15H74V32L65.5 39L68 68C72 69.5 74 72 74 "
              "76C78 77 80 79 80 83V89H20V83C20 79 22 77 26 76C26 72 28 69.5 32 68L34.5 39L26 32Z",
              "M28 32H72M35.5 39H64.5M33 68H67M27 76.5H73"},
    [QUEEN] = {"M31 62L15.5 31.5A4.6 4.6 0 1 1 19.5 29.5L34 47L30.5 22A4.6 4.6 0 1 1 35 21L44 "
               "44L47.7 17A4.6 4.6 0 1 1 52.3 17L56 44L65 21A4.6 4.6 0 1 1 69.5 22L66 47L80.5 "
               "29.5A4.6 4.6 0 1 1 84.5 31.5L69 62C72 63 72 68 68 69C69 72 71 74.5 74 76C79 77 81 "
               "79 81 83V89H19V83C19 79 21 77 26 76C29 74.5 31 72 32 69C28 68 28 63 31 62Z",
               "M32 62C42 59.5 58 59.5 68 62M33 69H67M27 76.5H73"},
    [KING] = {"M46.5 5H53.5V11.5H60.5V18.5H53.5V25C56 26.5 57.5 29 58 32C68 27 82 30 82 42C82 50 "
              "73 55 69 62C72 63 72 68 68 69C69 72 71 74.5 74 76C79 77 81 79 81 83V89H19V83C19 79 "
              "21 77 26 76C29 74.5 31 72 32 69C28 68 28 63 31 62C27 55 18 50 18 42C18 30 32 27 42 "
              "32C42.5 29 44 26.5 46.5 25V18.5H39.5V11.5H46.5Z",
              "M42 33C42 42 47 48 50 57C53 48 58 42 58 33M32 62C42 59.5 58 59.5 68 62M33 69H67M27 "
              "76.5H73"},
};

static const struct {
    Rgba lit, shaded, edge, cuts;
} woods[2] = {
    [WHITE] = {OPAQUE(0xFFFFFF), OPAQUE(0xE6DCC6), OPAQUE(0x1C1812), OPAQUE(0x1C1812)},
    [BLACK] = {OPAQUE(0x55555E), OPAQUE(0x141417), OPAQUE(0x060607), 0xD8D8E0B0},
};

// A small piece has thicker lines, or they would be lost.
void draw_piece(Drawing *drawing, Bounds square, uint8_t piece, double opacity)
{
    const int side = CHESS_SIDE_OF(piece), kind = piece & PIECE_KIND;
    const double line = square.height < 30 ? 4 : square.height < 60 ? 3.2 : 2.6;
    if (kind < PAWN || kind > KING)
        return;
    draw_figure(drawing, square, men[kind].outline, SIDE,
                (Paint){faded(woods[side].lit, opacity), faded(woods[side].edge, opacity), line,
                        faded(woods[side].shaded, opacity)});
    draw_figure(drawing, square, men[kind].cuts, SIDE,
                STROKE(faded(woods[side].cuts, opacity), 0.75 * line));
}

// White's symbols are outlines, and are meant for white paper.
void write_piece(Drawing *drawing, Bounds square, uint8_t piece)
{
    char symbol[sizeof "♔"];
    Buffer out = buffer_over(symbol, sizeof symbol);
    buffer_add_character(&out, (int32_t)(piece & PIECE_BLACK ? U'♚' : U'♔') + KING -
                                   (piece & PIECE_KIND));
    if (!(piece & PIECE_BLACK))
        draw_box(drawing, bounds_around(bounds_centre(square), 1, 1), 0, FILL(OPAQUE(0xFFFFFF)));
    draw_label(drawing, square, symbol, PLAIN_TEXT(1, OPAQUE(0x000000), ALIGN_CENTRE));
}
