// Plays a real session through a made-up host, so that a test reads as what a player does and sees.
// Time passes only when the test lets it.
#ifndef SHELL_PLAYER_H
#define SHELL_PLAYER_H

#include "archive/memory_storage.h"
#include "hosts/modern/modern.h"
#include "records/fixture.h"
#include "support/games.h"
#include "support/test.h"

#define DESKTOP (HOST_KEY_RELEASES | HOST_TALL | HOST_CAN_QUIT | HOST_CONTROL_KEYS)

// What the host has been asked to do.
typedef struct {
    unsigned features;     // the test may change these
    uint32_t drawing_time; // and how long each frame takes
    int repeats;           // and how often the next input comes again at once
    uint32_t clock_step;   // and how far the clock goes at each look
    Surface surface;       // with no width, the host has only the Original
    const Frame *frame;
    Frame shot; // of the latest screenshot
    bool running;
    int frames, waits, tones, sounds, screenshots, pastes;
    bool fullscreen;
    char clipboard[4096];
    char file_name[LABEL_SIZE], file_text[1 << 16];
    char heard[1 << 16]; // every announcement, a line each
} Seen;

extern Seen seen;
extern Archive archive;

// For cmocka: before and after each test.
int player_arrives(void **state);
int player_leaves(void **state);
#define PLAYED(test) cmocka_unit_test_setup_teardown(test, player_arrives, player_leaves)

// Each starts a session on the storage as it stands, and ends the one before.
void start(Launch launch);
void start_launcher(void);
void start_game(const GameType *game);
void start_record(LaunchKind kind, const char *text);
void reload(void); // as a page does, with its place
void quit(void);

// These take no time.
void give(Input input);
void give_text(InputKind kind, const char *text);
void press(uint16_t key);
void let_go(uint16_t key);
void type(const char *keys);
void tap(uint16_t button);
void click(Area area);
void choose(const char *label); // in the panel, among the answers or on the bar

void pass(uint32_t milliseconds);

// Lets the computer finish its move, and what goes with that.
void settle(void);

// NULL if it is not on offer.
const Choice *offered(const char *label);

int marks_of(MarkKind kind);
bool is_marked(MarkKind kind, Area area);

// Whether the text stands on a row of the screen.
bool shows(const char *text);

// Fails unless the frame keeps every promise that frame.h makes to hosts.
void check_frame(const Frame *frame);

#endif
