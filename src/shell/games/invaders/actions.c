// What the player can ask for in Invaders alone: the Original's waves, and Look inside.
#include "notation/say.h"
#include "shell/draw/icons.h"
#include "shell/games/invaders/inside.h"
#include "shell/session/play.h"

#define ICON_FIRE "M12 20V5M6 11L12 5L18 11"
#define ICON_STEP "M6 5L16 12L6 19ZM19 5V19"

static const char *is_under_way(const Session *session)
{
    const bool playing =
        session->stage.type->rules == &invaders_rulebook && session->stage.question.timed;
    return playing ? "Waves can be changed between games." : NULL;
}

static bool is_looking(const Session *session)
{
    return session_is_today(session) && is_inside(&session->stage);
}

static bool can_look(const Session *session)
{
    return session->host->surface && !IS_ARCADE(&session->stage.state) && !is_looking(session);
}

// On a touch screen, the pads of the Original need that room.
static bool can_look_from_bar(const Session *session)
{
    return can_look(session) && !(session->stage.features & HOST_TOUCH);
}

// Its keys are a page's for as long as one is open.
static bool has_the_keys(const Session *session)
{
    return is_looking(session) && session->menus.depth == 0;
}

// After the look has changed, or the steps have gone back.
static void show_afresh(Session *session)
{
    if (session->scene == SCENE_PLAY) {
        play_show_game(session);
    } else {
        session->stage.watched = session->replay.paused = true;
        stage_draw(&session->stage);
    }
}

static void look_inside(Session *session)
{
    Stage *stage = &session->stage;
    stage->kept[INSIDE_FROM] = (uint8_t)session->look;
    stage->kept[PINNED_ROW] = 0;
    stage->borrows_today = true;
    session->look = LOOK_TODAY;
    show_afresh(session);
    messages_announce(&session->messages, "Looking inside. The game goes a turn at a time.");
}

static void close_inside(Session *session)
{
    session->look = (Look)session->stage.kept[INSIDE_FROM];
    __builtin_memset(session->stage.kept, 0, sizeof session->stage.kept);
    show_afresh(session);
}

static void announce_turn(Session *session)
{
    char words[ANNOUNCEMENT_SIZE];
    Buffer out = buffer_over(words, sizeof words);
    say(&out, "Turn %d.", INVADERS_OF(&session->stage.state)->turns);
    for (int reader = 0; reader < READERS; reader++) {
        say(&out, " ");
        inside_tell_reading(&session->stage, reader, &out);
    }
    messages_announce(&session->messages, words);
}

static const char *is_over(const Session *session)
{
    return INVADERS_OF(&session->stage.state)->asking == INVADERS_AT_END ? "The game is over."
                                                                         : NULL;
}

static const char *takes_no_keys(const Session *session)
{
    return session_looks_back(session) ? "This turn has been played. Step goes on."
                                       : is_over(session);
}

static const char *is_at_start(const Session *session)
{
    const bool at_start = session_looks_back(session) ? session->replay.step == 0
                                                      : session_record(session)->turns == 0;
    return at_start ? "This is the start of the game." : NULL;
}

// A new turn counts as any other. One that was stepped back over is only shown again.
static void step_on(Session *session, int keys)
{
    Stage *stage = &session->stage;
    stage_begin_motion(stage);
    if (session_looks_back(session)) {
        replay_seek(&session->replay, stage, session->replay.step + 1);
    } else {
        play_move(session, (uint16_t)keys);
        play_show_game(session);
        stage_forget(stage);
    }
    announce_turn(session);
}

static void step_back(Session *session)
{
    Replay *replay = &session->replay;
    if (!session_looks_back(session))
        replay->step = replay->steps = (int32_t)replay->record->turns;
    replay_seek(replay, &session->stage, replay->step - 1);
    announce_turn(session);
}

static void pin(Stage *stage, double column, double row)
{
    stage->kept[PINNED_COLUMN] = (uint8_t)clamp_to(column, 0, BLOCK_COLUMNS - 1);
    stage->kept[PINNED_ROW] = (uint8_t)(clamp_to(row, 0, TRS80_ROWS - 1) + 1);
    stage->scratch[JUST_PINNED] = true;
}

static void move_lens(Session *session, int by)
{
    const int focus = inside_focus(&session->stage),
              row = focus / BLOCK_COLUMNS + by / BLOCK_COLUMNS;
    pin(&session->stage, focus % BLOCK_COLUMNS + by % BLOCK_COLUMNS, row);
}

static void point_lens(Session *session)
{
    const Vector at = session->hand.at;
    const HitArea *picture = drawing_area_at(&session->drawing, at, HIT_BUTTON, HIT_BUTTON);
    if (picture && picture->code == ACTION_POINT_INSIDE)
        pin(&session->stage, (at.x - picture->bounds.x) / picture->bounds.width * BLOCK_COLUMNS,
            (at.y - picture->bounds.y) / picture->bounds.height * TRS80_ROWS);
}

#define INSIDE_KEYS KEY_F(4), KEY_CONTROL('T')
#define STEPPING    .needs = IN_PLAY, .applies = has_the_keys
#define OPENING                                                                                    \
    .keys = {INSIDE_KEYS}, .icon = ICON_EYE, .once = true, .needs = IN_GAME,                       \
    .perform = look_inside, .leaves_screen = true, .keeps_view = true
#define CLOSING                                                                                    \
    .applies = has_the_keys, .perform = close_inside, .leaves_screen = true, .keeps_view = true
#define TURN_WITH(label, rank, key, picture, held)                                                 \
    label, .ranks = {[BAR_OF_TABLE] = (rank)}, .keys = {0, (key)}, .icon = (picture), STEPPING,    \
           .obstacle = takes_no_keys, .perform_with = step_on, .argument = (held)
#define LENS_KEY(letter, by)                                                                       \
    .keys = {(letter), (letter) - 'a' + 'A'}, .applies = has_the_keys, .perform_with = move_lens,  \
    .argument = (by)

// clang-format off
const ActionRow invaders_actions[] = {
    {"Invaders: wave after wave", .ranks = {[LIST_SETTINGS] = 100}, .needs = IN_ORIGINAL,
     .obstacle = is_under_way, .setting = &invaders_options[INVADERS_WAVES]},

    {"Look inside", .ranks = {[LIST_MENU] = 50, [BAR_OF_TABLE] = 30}, OPENING,
     .applies = can_look},
    {"Inside", .ranks = {[BAR_OF_GAME] = 70}, OPENING, .applies = can_look_from_bar},
    {"Close", .ranks = {[LIST_OWN] = 10, [BAR_OF_GAME] = 30}, .keys = {INSIDE_KEYS},
     .once = true, CLOSING},
    {.keys = {KEY_ESCAPE}, CLOSING},
    {"Back", .ranks = {[BAR_OF_GAME] = 31, [BAR_OF_TABLE] = 1}, .keys = {'[', KEY_UP},
     .icon = ICON_UNDO, STEPPING, .obstacle = is_at_start, .perform = step_back},
    {TURN_WITH("Left", 2, KEY_LEFT, ICON_BACK, HELD_LEFT)},
    {TURN_WITH("Fire", 3, ' ', ICON_FIRE, HELD_FIRE)},
    {TURN_WITH("Right", 4, KEY_RIGHT, ICON_FORWARD, HELD_RIGHT)},
    {"Step", .ranks = {[BAR_OF_GAME] = 32, [BAR_OF_TABLE] = 5}, .keys = {']', KEY_DOWN},
     .icon = ICON_STEP, STEPPING, .obstacle = is_over, .perform_with = step_on},
    {.id = ACTION_POINT_INSIDE, .applies = has_the_keys, .perform = point_lens},
    {LENS_KEY('w', -BLOCK_COLUMNS)},
    {LENS_KEY('a', -1)},
    {LENS_KEY('s', BLOCK_COLUMNS)},
    {LENS_KEY('d', 1)},
    {0},
};
// clang-format on
