// Two copies do things at random, each also in the middle of the other's saving, and are restarted
// and killed. Afterwards every move and every result must be found, and found once.
#include <stdio.h>
#include <string.h>

#include "archive/copy.h"
#include "support/chance.h"

enum { STEPS = 400, MOST_MOVES = 27, FROM_A_FILE = 30000 };

// A state of a game that a copy was allowed to think safe. The seed tells the games apart.
typedef struct {
    uint16_t seed, moves[MOST_MOVES];
    int count;
    Result result;
} Line;

typedef struct {
    int ended_at; // the step of its first result, or 0
    Outcome outcome;
    const GameType *type;
    bool undone;
} Fate;

static struct {
    uint64_t chance;
    Line lines[STEPS];
    Fate fates[STEPS + 1]; // by seed, less any FROM_A_FILE
    int line_count, step;
    Copy *acting;
} model;

static int branches, interruptions, kills;

static int below(int limit)
{
    return draw_below(&model.chance, limit);
}

static Line line_of(const Record *record)
{
    Line line = {.seed = record->seed, .count = record->played, .result = record->facts.result};
    memcpy(line.moves, record->moves, (size_t)line.count * sizeof *line.moves);
    return line;
}

static bool leads_to(const Line *part, const Line *whole)
{
    return part->seed == whole->seed && part->count <= whole->count &&
           memcmp(part->moves, whole->moves, (size_t)part->count * sizeof *part->moves) == 0 &&
           (part->result == RESULT_NONE ||
            (part->result == whole->result && part->count == whole->count));
}

static void note_change(const Copy *copy, int step)
{
    const Record *record = &copy->game.record;
    Fate *fate = &model.fates[record->seed % FROM_A_FILE];
    model.lines[model.line_count++] = line_of(record);
    if (record->facts.result != RESULT_NONE && record->seed < FROM_A_FILE &&
        (!fate->ended_at || step < fate->ended_at)) {
        Summary summary;
        summarise(record, &summary);
        *fate = (Fate){step, summary_outcome(&summary), record->type, fate->undone};
    }
}

static void move_or_resign(Copy *copy)
{
    char text[256];
    Buffer unused = buffer_over(text, sizeof text);
    uint16_t moves[MAX_LEGAL_MOVES];
    const int count = copy->game.record.type->rules->legal_moves(&copy->game.state, moves);
    if (below(20) == 0)
        game_resign(&copy->game);
    else
        game_play(&copy->game, moves[below(count < 2 ? count : 2)], &unused);
}

// Only the moves that were taken back may go.
static void undo(Copy *copy)
{
    const Line before = line_of(&copy->game.record);
    if (facts_ended_off_board(&copy->game.record.facts) || !game_undo(&copy->game))
        return;
    model.fates[before.seed % FROM_A_FILE].undone = true;
    const Line after = line_of(&copy->game.record);
    for (Line *line = model.lines; line < model.lines + model.line_count; line++)
        if (leads_to(line, &before) && line->count > after.count)
            *line = after;
}

static void come_back(Copy *copy)
{
    restart(copy);
    resume(copy, below(4) ? GAME_TICTACTOE : GAME_CUBE);
}

static void kill_in_a_move(Copy *copy, int step)
{
    const int allowed = below(3);
    void (*const interruption)(void) = storage_before_change;
    storage_before_change = NULL;
    storage_changes_left = allowed;
    move_or_resign(copy);
    if (allowed > 0)
        note_change(copy, step);
    storage_changes_left = NEVER;
    come_back(copy);
    storage_before_change = interruption;
    kills++;
}

static void act(Copy *copy)
{
    const int step = ++model.step, dice = below(100);
    const bool can_move = copy->game.taken_up && game_turn(&copy->game) != TURN_NOBODY;
    char text[128];
    if (dice < 66 && can_move) {
        move_or_resign(copy);
        note_change(copy, step);
    } else if (dice < 72 && can_move) {
        kill_in_a_move(copy, step);
    } else if (dice >= 72 && dice < 78 && copy->game.taken_up) {
        undo(copy);
    } else if (dice >= 78 && dice < 81) {
        snprintf(text, sizeof text,
                 "zedcade record 1\ngame tictactoe\npoints 1\ndraws 1\nseed %d\nmoves 1 4\nend",
                 FROM_A_FILE + step);
        open_text(copy, text);
    } else if (dice >= 81 && dice < 92) {
        archive_close(&copy->archive);
        come_back(copy);
    } else if (below(2) || !resume(copy, GAME_TICTACTOE)) {
        begin_seeded(copy, below(4) ? GAME_TICTACTOE : GAME_CUBE, (uint16_t)step);
    }
}

static void interrupt(void)
{
    if (below(4) > 0 || model.step >= STEPS)
        return;
    storage_before_change = NULL;
    act(model.acting == &one ? &two : &one);
    storage_before_change = interrupt;
    interruptions++;
}

static void check_moves(void)
{
    static Record record;
    static Line stored[STEPS];
    int count = 0;
    for (const Entry *entry; (entry = archive_at(&one.archive, count)); count++) {
        branches += entry->summary.facts.origin != 0;
        assert_true(archive_load(&one.archive, entry->summary.facts.id, &record));
        stored[count] = line_of(&record);
    }
    for (const Line *line = model.lines; line < model.lines + model.line_count; line++) {
        int found = line->count == 0 && line->result == RESULT_NONE;
        for (int i = 0; i < count; i++)
            found += leads_to(line, &stored[i]);
        assert_true(found > 0);
    }
    for (int i = 0; i < count; i++)
        for (int other = 0; other < count && !model.fates[stored[i].seed % FROM_A_FILE].undone;
             other++)
            assert_true(other == i || !leads_to(&stored[i], &stored[other]));
}

static void check_results(void)
{
    static Scores expected;
    expected = (Scores){.registry = &all_games};
    for (const Fate *fate = model.fates; fate <= model.fates + STEPS; fate++) {
        Options options;
        if (fate->ended_at) {
            options_default(&options, fate->type->options);
            scores_table(&expected, fate->type, &options)->counts[fate->outcome]++;
        }
    }
    archive_refresh(&two.archive);
    assert_memory_equal(archive_scores(&one.archive)->tables, expected.tables,
                        sizeof expected.tables);
    assert_memory_equal(archive_scores(&two.archive)->tables, expected.tables,
                        sizeof expected.tables);
}

TEST(every_move_and_each_result_is_found_once)
{
    for (int seed = 1; seed <= (FULL_RUN ? 5000 : 100); seed++) {
        start_afresh(NULL);
        memset(&model, 0, sizeof model);
        model.chance = (uint64_t)seed;
        storage_before_change = interrupt;
        while (model.step < STEPS)
            act(model.acting = below(2) ? &one : &two);
        storage_before_change = NULL;
        restart(&one);
        check_moves();
        check_results();
    }
    print_message("%d branches, %d interruptions, %d kills\n", branches, interruptions, kills);
    assert_true(branches > 100 && interruptions > 100 && kills > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FRESH(every_move_and_each_result_is_found_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
