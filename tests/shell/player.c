// The session runs on a thread of its own, but the two never run at once: each hands the turn over
// and sleeps. Frames are checked on the test's thread; only the storage asserts on the other.
#include "shell/player.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "hosts/files/browse.h"
#include "hosts/headless/spectrum_reader.h"
#include "machine/blocks.h"
#include "machine/cells.h"
#include "machine/spectrum.h"
#include "notation/utf8.h"

Seen seen;
Archive archive;

static pthread_t thread;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t turn_changed = PTHREAD_COND_INITIALIZER;
static bool sessions_turn;

static Launch current_launch;
static void *engine_memory;
static uint32_t now, allowed_until;
static uint32_t announcements;
static const Input *next_input;
static char place[1 << 16];

static void hand_over(bool to_session, bool await_return)
{
    pthread_mutex_lock(&mutex);
    sessions_turn = to_session;
    pthread_cond_broadcast(&turn_changed);
    while (await_return && sessions_turn == to_session)
        pthread_cond_wait(&turn_changed, &mutex);
    pthread_mutex_unlock(&mutex);
}

static unsigned features(void *context)
{
    (void)context;
    return seen.features | (seen.fullscreen ? HOST_FILLED : 0U);
}

static void describe_surface(void *context, Surface *surface)
{
    (void)context;
    *surface = seen.surface;
}

static void sound(void *context, const Note *notes)
{
    (void)context;
    seen.sounds += notes->milliseconds > 0;
}

static void present(void *context, const Frame *frame)
{
    (void)context;
    const size_t length = strlen(seen.heard);
    if (frame->announcement_count != announcements)
        snprintf(seen.heard + length, sizeof seen.heard - length, "%s\n", frame->announcement);
    announcements = frame->announcement_count;
    seen.frame = frame;
    seen.frames++;
    now += seen.drawing_time;
}

static bool wait_for_input(void *context, uint32_t milliseconds, Input *input)
{
    (void)context;
    const uint64_t end = (uint64_t)now + milliseconds;
    seen.waits++;
    while (!next_input) {
        if (end <= allowed_until) {
            now = (uint32_t)end;
            return false;
        }
        now = allowed_until = now > allowed_until ? now : allowed_until;
        hand_over(false, true);
    }
    *input = *next_input;
    if (seen.repeats > 0)
        seen.repeats--;
    else
        next_input = NULL;
    return true;
}

// A search looks at the clock about once a millisecond.
static uint32_t read_clock(void *context)
{
    (void)context;
    now += seen.clock_step;
    return seen.frame && seen.frame->thinking ? ++now : now;
}

static void tone(void *context, uint8_t note, uint16_t milliseconds)
{
    (void)context;
    (void)note;
    seen.tones += milliseconds > 0;
}

static bool copy(void *context, const char *text)
{
    (void)context;
    snprintf(seen.clipboard, sizeof seen.clipboard, "%s", text);
    return true;
}

static void screenshot(void *context, const Frame *frame, Receipt *receipt)
{
    (void)context;
    seen.screenshots++;
    seen.shot = *frame;
    snprintf(receipt->text, sizeof receipt->text, "Shot of %s",
             frame->panel.kind == PANEL_NONE ? "a game" : "a panel");
}

static void save_file(void *context, const char *name, const char *text, Receipt *receipt)
{
    (void)context;
    snprintf(seen.file_name, sizeof seen.file_name, "%s", name);
    snprintf(seen.file_text, sizeof seen.file_text, "%s", text);
    snprintf(receipt->text, sizeof receipt->text, "Saved %s", name);
}

static void toggle_fullscreen(void *context)
{
    (void)context;
    seen.fullscreen = !seen.fullscreen;
}

static void paste(void *context)
{
    (void)context;
    seen.pastes++;
}

static void keep_place(void *context, const char *text)
{
    (void)context;
    snprintf(place, sizeof place, "%s", text);
}

static void *run_session(void *unused)
{
    const Host host = {.features = features,
                       .surface = seen.surface.width > 0 ? describe_surface : NULL,
                       .sound = sound,
                       .present = present,
                       .wait = wait_for_input,
                       .milliseconds = read_clock,
                       .tone = seen.features & HOST_CELLS ? NULL : tone,
                       .copy = copy,
                       .screenshot = screenshot,
                       .save_file = save_file,
                       .toggle_fullscreen = seen.features & HOST_CELLS ? NULL : toggle_fullscreen,
                       .paste = paste,
                       .browse = browse_path,
                       .keep_place = keep_place};
    modern_play(&host, &current_launch);
    seen.running = false;
    hand_over(false, false);
    return unused;
}

static void let_session_run(void)
{
    assert_true(seen.running);
    hand_over(true, true);
    if (seen.running)
        check_frame(seen.frame);
    else
        pthread_join(thread, NULL);
}

int player_arrives(void **state)
{
    (void)state;
    storage_empty();
    seen = (Seen){.features = DESKTOP};
    return 0;
}

int player_leaves(void **state)
{
    (void)state;
    quit();
    return 0;
}

void start(Launch launch)
{
    quit();
    if (!engine_memory)
        engine_memory = calloc(1, registry_engine_size(&all_games));
    archive_open(&archive, &all_games, &memory_storage, &test_services);
    current_launch = launch;
    current_launch.archive = &archive;
    current_launch.engine_memory = engine_memory;
    current_launch.seeded = true;
    seen = (Seen){.features = seen.features, .surface = seen.surface, .running = true};
    now = allowed_until = announcements = 0;

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 8 << 20);
    pthread_mutex_lock(&mutex);
    sessions_turn = true;
    assert_int_equal(pthread_create(&thread, &attributes, run_session, NULL), 0);
    while (sessions_turn)
        pthread_cond_wait(&turn_changed, &mutex);
    pthread_mutex_unlock(&mutex);
    pthread_attr_destroy(&attributes);
    check_frame(seen.frame);
}

void start_launcher(void)
{
    start((Launch){.kind = LAUNCH_LAUNCHER});
}

void start_game(const GameType *game)
{
    start((Launch){.kind = LAUNCH_GAME, .type = game});
}

void start_record(LaunchKind kind, const char *text)
{
    static Record record;
    quit();
    archive_open(&archive, &all_games, &memory_storage, &test_services);
    record_copy(&record, record_of(text));
    archive_recognise(&archive, &record);
    start((Launch){.kind = kind, .record = &record});
}

void reload(void)
{
    give((Input){.kind = INPUT_FOCUS_LOST});
    start((Launch){.kind = LAUNCH_PLACE, .text = place, .length = strlen(place)});
}

void give_text(InputKind kind, const char *text)
{
    give((Input){.kind = kind, .text = text, .length = strlen(text)});
}

void quit(void)
{
    if (seen.running)
        give((Input){.kind = INPUT_QUIT});
    assert_false(seen.running);
}

void give(Input input)
{
    next_input = &input;
    let_session_run();
    next_input = NULL;
}

void press(uint16_t key)
{
    give((Input){.kind = INPUT_KEY, .code = key});
}

void let_go(uint16_t key)
{
    give((Input){.kind = INPUT_KEY, .code = key, .released = true});
}

void type(const char *keys)
{
    for (; *keys; keys++)
        press((uint8_t)*keys);
}

void tap(uint16_t button)
{
    give((Input){.kind = INPUT_PAD, .code = button});
    give((Input){.kind = INPUT_PAD, .code = button, .released = true});
}

void click(Area area)
{
    Input input = {.kind = INPUT_CLICK, .column = area.column, .row = area.row};
    give(input);
    input.released = true;
    give(input);
}

const Choice *offered(const char *label)
{
    const Choices *lists[] = {&seen.frame->panel.choices, &seen.frame->answers, &seen.frame->bar};
    for (int list = 0; list < 3; list++)
        for (int i = 0; i < lists[list]->count; i++)
            if (strcmp(lists[list]->items[i].label, label) == 0)
                return &lists[list]->items[i];
    return NULL;
}

void choose(const char *label)
{
    const Choice *choice = offered(label);
    if (choice)
        give((Input){.kind = INPUT_CHOICE, .code = choice->action});
    else
        fail_msg("'%s' is not on offer", label);
}

void pass(uint32_t milliseconds)
{
    allowed_until = now + milliseconds;
    let_session_run();
}

void settle(void)
{
    for (int calm = 0; calm < 3; calm = seen.frame->thinking ? 0 : calm + 1)
        pass(1000);
}

int marks_of(MarkKind kind)
{
    int count = 0;
    for (int i = 0; i < seen.frame->mark_count; i++)
        count += seen.frame->marks[i].kind == kind;
    return count;
}

bool is_marked(MarkKind kind, Area area)
{
    for (const Mark *mark = seen.frame->marks; mark < seen.frame->marks + seen.frame->mark_count;
         mark++)
        if (mark->kind == kind && mark->area.column == area.column && mark->area.row == area.row)
            return true;
    return false;
}

bool shows(const char *text)
{
    const Screen *screen = &seen.frame->screen;
    const bool spectrum = screen->kind == SCREEN_SPECTRUM;
    const int rows = spectrum                       ? SPECTRUM_ROWS
                     : screen->kind == SCREEN_TRS80 ? TRS80_ROWS
                                                    : JUPITER_ROWS;
    for (uint8_t row = 0; row < rows; row++) {
        char line[BLOCK_COLUMNS + 1] = "";
        for (uint8_t column = 0; spectrum && column < SPECTRUM_COLUMNS; column++)
            line[column] = spectrum_read_letter(screen->video, row, column);
        if (!spectrum)
            memcpy(line, screen->video + BLOCK_AT(row, 0), BLOCK_COLUMNS);
        if (strstr(line, text))
            return true;
    }
    return false;
}

static void check_text(const char *text, const char *also_allowed)
{
    char printable[sizeof seen.frame->panel.text];
    Buffer out = buffer_over(printable, sizeof printable);
    utf8_add_printable(&out, text, also_allowed);
    assert_string_equal(text, printable);
}

static int check_choices(const Choices *choices)
{
    int columns = 0;
    assert_in_range(choices->count, 0, MAX_CHOICES);
    assert_true(choices->focus == NO_FOCUS || choices->focus < choices->count || !choices->count);
    for (int i = 0; i < choices->count; i++) {
        check_text(choices->items[i].label, "");
        assert_true(choices->items[i].label[0] && choices->items[i].action != ACTION_NONE);
        columns += (int)strlen(choices->items[i].label) + 2;
    }
    return columns;
}

static void check_targets(const Drawing *drawing)
{
    const HitArea *end = drawing->areas + drawing->area_count;
    for (const HitArea *one = drawing->areas; one < end; one++) {
        assert_true(one->kind != HIT_BUTTON || (one->code != ACTION_NONE && one->name[0]));
        for (const HitArea *other = one + 1; other < end && one->kind <= HIT_CELL; other++) {
            const Bounds shared = bounds_shared(one->bounds, other->bounds);
            if (other->kind <= HIT_CELL && min_of(shared.width, shared.height) > 0.01)
                fail_msg("at %gx%g, '%s' and '%s' overlap", drawing->surface.width,
                         drawing->surface.height, one->name ? one->name : "a cell",
                         other->name ? other->name : "a cell");
        }
    }
}

void check_frame(const Frame *frame)
{
    const Area extents[] = {[SCREEN_SPECTRUM] = {0, 0, 32, 24},
                            [SCREEN_TRS80] = {0, 0, 64, 16},
                            [SCREEN_JUPITER] = {0, 0, 64, 32},
                            [SCREEN_CELLS] = {0, 0, cell_screen.columns, cell_screen.rows}};
    assert_true((frame->game == NO_GAME) == (frame->screen.kind == SCREEN_NONE));
    assert_in_range(frame->mark_count, 0, MAX_MARKS);
    for (int i = 0; i < frame->mark_count; i++) {
        const Area area = frame->marks[i].area;
        assert_in_range(area.column + area.width, 1, extents[frame->screen.kind].width);
        assert_in_range(area.row + area.height, 1, extents[frame->screen.kind].height);
    }
    check_text(frame->status, "");
    check_text(frame->announcement, "");
    check_text(frame->panel.text, "\n\t");
    assert_in_range(check_choices(&frame->answers), 0, 80);
    assert_true(check_choices(&frame->bar) > 0 || frame->screen.kind == SCREEN_TODAY);
    if (frame->drawing)
        check_targets(frame->drawing);
    check_choices(&frame->panel.choices);

    int rows = frame->panel.choices.count + (frame->panel.text[0] != '\0');
    for (const char *text = frame->panel.text; *text; rows++)
        frame_wrap(text, PANEL_COLUMNS, &text);
    assert_in_range(rows, frame->panel.kind != PANEL_NONE,
                    frame->panel.text[0] ? PANEL_ROWS : MAX_CHOICES - 1);
}
