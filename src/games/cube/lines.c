// The orders in which the computer looks at lines and cells. The author's own are lost, and these
// are ours.
#include "games/cube/opponent.h"

// clang-format off
enum {
    A1, A2, A3, A4, A5, A6, A7, A8, A9,
    B1, B2, B3, B4, B5, B6, B7, B8, B9,
    C1, C2, C3, C4, C5, C6, C7, C8, C9
};

const uint8_t cube_lines[CUBE_LINES][3] = {
    {A1, A2, A3}, {A1, A4, A7}, {A1, A5, A9}, {A1, B1, C1}, {A1, B2, C3}, {A1, B4, C7}, {A1, B5, C9},
    {A2, A5, A8}, {A2, B2, C2}, {A2, B5, C8}, {A3, A5, A7}, {A3, A6, A9}, {A3, B2, C1}, {A3, B3, C3},
    {A3, B5, C7}, {A3, B6, C9}, {A4, A5, A6}, {A4, B4, C4}, {A4, B5, C6}, {A5, B5, C5}, {A6, B5, C4},
    {A6, B6, C6}, {A7, A8, A9}, {A7, B4, C1}, {A7, B5, C3}, {A7, B7, C7}, {A7, B8, C9}, {A8, B5, C2},
    {A8, B8, C8}, {A9, B5, C1}, {A9, B6, C3}, {A9, B8, C7}, {A9, B9, C9}, {B1, B2, B3}, {B1, B4, B7},
    {B1, B5, B9}, {B2, B5, B8}, {B3, B5, B7}, {B3, B6, B9}, {B4, B5, B6}, {B7, B8, B9}, {C1, C2, C3},
    {C1, C4, C7}, {C1, C5, C9}, {C2, C5, C8}, {C3, C5, C7}, {C3, C6, C9}, {C4, C5, C6}, {C7, C8, C9},
};
// clang-format on

const uint8_t cube_favourites[CUBE_FAVOURITES] = {
    A5, B2, B4, B6, B8, C5, A1, A3, A7, A9, C1, C3, C7, C9,
};
