// What stands round the field, how the pointer steers, and what a turn sounds like.
#include "shell/games/invaders/today.h"

#include "shell/draw/phrase.h"
#include "shell/session/host.h"

uint32_t invaders_high_score(const Stage *stage)
{
    const Options mode = {.values = {[INVADERS_WAVES] = INVADERS_OF(&stage->state)->options.waves}};
    return scores_table(archive_scores(stage->archive), stage->type, &mode)->best[0];
}

void invaders_remark(const Stage *stage, Question *question)
{
    const Invaders *game = INVADERS_OF(&stage->state);
    if (game->asking == INVADERS_AT_PLAY)
        PHRASE(question->remark, "Wave %d, with %d %s.", game->wave, game->lives,
               game->lives == 1 ? "life" : "lives");
}

static void ask(const Stage *stage, Question *question)
{
    invaders_remark(stage, question);
}

static void describe(const Stage *stage, Table *table, Frame *frame)
{
    const Invaders *game = INVADERS_OF(&stage->state);
    const uint32_t points = invaders_rulebook.points(&stage->state);
    const bool is_best = points > 0 && points == invaders_high_score(stage) && !stage->watched;
    table->narrowest = 0.95;
    table->widest = 1.4;
    PHRASE(table->reason, "%u points%s", points,
           is_best             ? ": your high score!"
           : game->living == 0 ? ", and a clear sky"
           : game->lives > 0   ? ": they have landed"
                               : "");
    if (!stage->question.steering)
        return;
    if (stage->features & HOST_TOUCH)
        ADVISE(frame, "%s",
               stage->running ? "Slide a finger to steer." : "Touch the sky to begin.");
    else if (!stage->running)
        ADVISE(frame, "%s to %s.",
               stage->features & HOST_CELLS ? "Press Space" : "Press Space or click the sky",
               stage->step > 0 ? "go on" : "begin");
    else
        ADVISE(frame, "Left and Right move%s. Space fires.",
               stage->features & HOST_KEY_RELEASES ? "" : ", Down stops");
}

static void age(uint8_t *turns, int last)
{
    *turns = (uint8_t)(*turns > 0 && *turns < last ? *turns + 1 : 0);
}

static const Note *moved(Stage *stage)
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

static uint8_t steer(const GameState *state, double aim)
{
    const double off = aim * BLOCK_COLUMNS - (INVADERS_OF(state)->base_column + 1.5);
    return off < -0.6 ? HELD_LEFT : off > 0.6 ? HELD_RIGHT : 0;
}

static const FormRow form[] = {
    {"Waves", INVADERS_WAVES, .words = (const char *const[]){"One", "Endless"}},
    {0},
};

static const HelpText lesson[] = {
    {.text = "Shoot all 24 invaders before they land, and dodge their bombs."},
    {"Steer with Left and Right or the mouse. Space or a click fires.",
     .lacks = HOST_TOUCH | HOST_CELLS},
    {"Steer with Left and Right. Space fires.", .needs = HOST_CELLS},
    {"Slide a finger to steer. The ship fires for as long as you touch.", .needs = HOST_TOUCH},
    {0},
};

static const HelpText help[] = {
    {.text = "\nEach is worth 10 points, and one shot flies at a time. A bomb costs one of your "
             "three ships. Each wave marches faster than the last."},
    {"\nThis terminal cannot tell when a key is let go, so the ship keeps moving until Down stops "
     "it.",
     .lacks = HOST_KEY_RELEASES},
    {0},
};

const TodayView invaders_today = {COMMON_TODAY, .draw = invaders_draw_today,
                                  .write = invaders_write_today,
                                  .written_size = invaders_written_size, .steer = steer};
