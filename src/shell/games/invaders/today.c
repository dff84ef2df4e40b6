// What stands round the field, how the pointer steers, and what a turn sounds like.
#include "shell/games/invaders/today.h"

#include "shell/draw/phrase.h"
#include "shell/games/invaders/arcade_sounds.h"
#include "shell/games/invaders/inside.h"
#include "shell/session/host.h"

void invaders_remark(const Stage *stage, Question *question)
{
    const int lives = IN_EITHER_MODE(&stage->state, lives);
    if (INVADERS_OF(&stage->state)->asking == INVADERS_AT_PLAY && lives > 0)
        PHRASE(question->remark, "Wave %d, with %d %s.", IN_EITHER_MODE(&stage->state, wave), lives,
               lives == 1 ? "life" : "lives");
}

const char *invaders_keys_advice(const Stage *stage)
{
    return stage->features & HOST_KEY_RELEASES
               ? "Left and Right move. Space fires."
               : "Left and Right move. Space fires. Up keeps firing, Down stops.";
}

static void ask(const Stage *stage, Question *question)
{
    invaders_remark(stage, question);
    question->steering &= !is_inside(stage);
}

// A replay's status is its own, and the result has no need of one.
static void describe_inside(const Stage *stage, Table *table, Frame *frame)
{
    const bool is_past = INVADERS_OF(&stage->state)->turns != (uint16_t)stage->record->turns;
    table->lesson =
        "A TRS-80 shows the 1024 bytes from 3C00 on, 64 to a row. A shot or a bomb reads "
        "the byte in its way to learn what it has hit.";
    if (stage->watched || INVADERS_OF(&stage->state)->asking == INVADERS_AT_END)
        return;
    if (is_past)
        ADVISE(frame, "Looking back from turn %u.", stage->record->turns);
    else if (stage->features & HOST_TOUCH)
        ADVISE(frame, "Each button plays one turn. Touch the picture to move the lens.");
    else
        ADVISE(frame, "Left, Right, Space or Down plays one turn. W, A, S and D move the lens.");
}

static void describe(const Stage *stage, Table *table, Frame *frame)
{
    const Invaders *game = INVADERS_OF(&stage->state);
    const uint32_t points = invaders_points(&stage->state);
    const bool is_best = points > 0 && points == invaders_high_score(stage) && !stage->watched;
    const bool is_arcade = IS_ARCADE(&stage->state);
    table->narrowest = is_arcade || is_inside(stage) ? 0.8 : 0.95;
    table->widest = is_arcade ? 1.15 : 1.4;
    PHRASE(table->reason, "%u points%s", points,
           is_best                                    ? ": your high score!"
           : game->living == 0                        ? ", and a clear sky"
           : IN_EITHER_MODE(&stage->state, lives) > 0 ? ": they have landed"
                                                      : "");
    if (is_inside(stage))
        describe_inside(stage, table, frame);
    if (!stage->question.steering)
        return;
    if (is_arcade && stage->kept[EXTRA_LIFE_AGE] && (stage->features & HOST_CELLS))
        ADVISE(frame, "Extra life!");
    if (stage->features & HOST_TOUCH)
        ADVISE(frame, "%s",
               stage->running ? "Slide a finger to steer." : "Touch the sky to begin.");
    else if (!stage->running)
        ADVISE(frame, "%s to %s.",
               stage->features & HOST_CELLS ? "Press Space" : "Press Space or click the sky",
               stage->step > 0 ? "go on" : "begin");
    else
        ADVISE(frame, "%s", invaders_keys_advice(stage));
}

static void age(uint8_t *turns, int last)
{
    *turns = (uint8_t)(*turns > 0 && *turns < last ? *turns + 1 : 0);
}

static const Note *classic_moved(Stage *stage)
{
    static const Note shot[] = {{110, 1300, 400, 12, WAVE_SQUARE}, {0}},
                      burst[] = {{190, 2600, 500, 30, WAVE_NOISE}, {0}};
    static const Note hit[] = {{600, 900, 90, 55, WAVE_NOISE}, {0}},
                      steps[2][2] = {{{70, 98, 92, 45, WAVE_ROUND}},
                                     {{70, 78, 73, 45, WAVE_ROUND}}};
    const Invaders *game = INVADERS_OF(&stage->state), *before = INVADERS_OF(&stage->motion.before);
    uint8_t *kept = stage->kept;
    age(&kept[BURST_AGE], BURST_TURNS);
    age(&kept[HIT_AGE], HIT_TURNS);
    if (game->turns != (uint16_t)(before->turns + 1))
        return NULL;
    if (game->score != before->score) {
        kept[BURST_COLUMN] = (uint8_t)(before->shot % BLOCK_COLUMNS);
        kept[BURST_ROW] = (uint8_t)(before->shot / BLOCK_COLUMNS - 1);
        kept[BURST_AGE] = 1;
    }
    if (game->lives < before->lives)
        kept[HIT_AGE] = 1;
    const bool fires =
        game->shot != INVADERS_NOWHERE && game->shot / BLOCK_COLUMNS == TRS80_ROWS - 2;
    return kept[HIT_AGE] == 1     ? hit
           : kept[BURST_AGE] == 1 ? burst
           : fires                ? shot
           : game->turns % 8 == 0 ? steps[game->turns / 8 % 2]
                                  : NULL;
}

static const Note *moved(Stage *stage)
{
    const Arcade *game = ARCADE_OF(&stage->state);
    if (!IS_ARCADE(&stage->state))
        return classic_moved(stage);
    age(&stage->kept[EXTRA_LIFE_AGE], EXTRA_LIFE_TURNS);
    if (game->turns != (uint16_t)(ARCADE_OF(&stage->motion.before)->turns + 1)) {
        stage->kept[EXTRA_LIFE_AGE] = stage->kept[LATE_SOUNDS] = 0;
        return NULL;
    }
    if (game->events & ARCADE_LIFE_WON)
        stage->kept[EXTRA_LIFE_AGE] = 1;
    return arcade_sound(game, &stage->kept[LATE_SOUNDS]);
}

static void draw(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    if (IS_ARCADE(&stage->state))
        arcade_draw(stage, drawing, places);
    else if (is_inside(stage))
        inside_draw(stage, drawing, places);
    else
        classic_draw(stage, drawing, places);
}

static void write_field(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    if (IS_ARCADE(&stage->state))
        arcade_write(stage, drawing, places->board);
    else if (is_inside(stage))
        inside_draw(stage, drawing, places);
    else
        classic_write(stage, drawing, places->board);
}

static Vector written_size(Bounds room)
{
    (void)room;
    return (Vector){BLOCK_COLUMNS, TRS80_ROWS};
}

static uint8_t steer(const GameState *state, double aim)
{
    const int middle =
        IS_ARCADE(state) ? ARCADE_OF(state)->base : INVADERS_OF(state)->base_column + 1;
    const double off = aim * BLOCK_COLUMNS - (middle + 0.5);
    return off < -0.6 ? HELD_LEFT : off > 0.6 ? HELD_RIGHT : 0;
}

static bool is_classic(const Options *options)
{
    return !options->values[INVADERS_ARCADE];
}

static const FormRow form[] = {
    {"Mode", INVADERS_ARCADE, .words = (const char *const[]){"Classic", "Arcade"}},
    {"Waves", INVADERS_WAVES, .words = (const char *const[]){"One", "Endless"},
     .applies = is_classic},
    {0},
};

static const HelpText lesson[] = {
    {.text = "Shoot the invaders before they land, and dodge their bombs."},
    {"Steer with Left and Right or the mouse. Space or a click fires.",
     .lacks = HOST_TOUCH | HOST_CELLS},
    {"Steer with Left and Right. Space fires.", .needs = HOST_CELLS},
    {"Slide a finger to steer. The ship fires for as long as you touch.", .needs = HOST_TOUCH},
    {0},
};

static const HelpText help[] = {
    {.text = "\nClassic has the original's rules: 24 invaders at 10 points each. Look inside steps "
             "through it, and shows the bytes that decide each hit.\n"
             "\nArcade is ours. Invaders are worth 10, 20 or 30, and the saucer up to 300. Shields "
             "wear away, fast bombs are aimed at you, and 1500 points win a ship."},
    {"\nThis terminal cannot tell when a key is let go. A tap moves the ship a little, Up keeps it "
     "firing, and Down stops that.",
     .lacks = HOST_KEY_RELEASES},
    {0},
};

const TodayView invaders_today = {COMMON_TODAY, .draw = draw, .write = write_field,
                                  .written_size = written_size, .steer = steer};
