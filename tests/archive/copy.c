#include "archive/copy.h"

#include <stdio.h>
#include <string.h>

Copy one, two;

int start_afresh(void **state)
{
    (void)state;
    storage_empty();
    restart(&one);
    restart(&two);
    return 0;
}

static Opponent opponent(void)
{
    static void *memory;
    memory = memory ? memory : calloc(1, registry_engine_size(&all_games));
    return (Opponent){.memory = memory};
}

void restart(Copy *copy)
{
    archive_open(&copy->archive, &all_games, &memory_storage, &test_services);
    game_init(&copy->game, GAME_CUBE, &copy->archive, opponent());
}

static void turn_to(Copy *copy, const GameType *type)
{
    if (copy->game.record.type != type)
        game_init(&copy->game, type, &copy->archive, opponent());
}

void begin_seeded(Copy *copy, const GameType *type, uint16_t seed)
{
    turn_to(copy, type);
    Record *record = &copy->incoming;
    record_start(record, type, NULL, seed);
    if (type == GAME_TICTACTOE)
        record->options.values[MATCH_POINTS] = record->options.values[MATCH_DRAWS] = 1;
    game_take_up(&copy->game, record);
}

void begin(Copy *copy, const GameType *type, const char *moves)
{
    begin_seeded(copy, type, 0);
    play(copy, moves);
}

void play(Copy *copy, const char *moves)
{
    char word[16], words[256];
    for (int length; sscanf(moves, "%15s%n", word, &length) == 1; moves += length) {
        Buffer unused = buffer_over(words, sizeof words);
        uint16_t move;
        assert_null(copy->game.record.type->rules->read_move(&copy->game.state, word, &move));
        assert_true(game_play(&copy->game, move, &unused));
    }
}

bool resume(Copy *copy, const GameType *type)
{
    turn_to(copy, type);
    archive_refresh(&copy->archive);
    return game_resume(&copy->game);
}

void open_text(Copy *copy, const char *text)
{
    Record *opened = &copy->incoming;
    record_copy(opened, record_of(text));
    archive_recognise(&copy->archive, opened);
    turn_to(copy, opened->type);
    game_take_up(&copy->game, opened);
}

const Intake *add_text(Copy *copy, const char *text)
{
    static Intake intake;
    intake_begin(&intake, &copy->archive, text, strlen(text));
    while (intake_step(&intake))
        assert_in_range(intake_percent(&intake), 0, 100);
    intake_end(&intake);
    return &intake;
}

const char *backup_of(Copy *copy)
{
    static Block text = {.services = &test_services};
    block_free(&text);
    assert_true(backup_write(&copy->archive, &text));
    return text.bytes;
}

int games_with(Copy *copy, const char *part)
{
    static Record record;
    int count = 0, place = 0;
    archive_refresh(&copy->archive);
    for (const Entry *entry; (entry = archive_at(&copy->archive, place++));) {
        assert_true(archive_load(&copy->archive, entry->summary.facts.id, &record));
        count += !record.facts.removed && strstr(text_of(&record), part);
    }
    return count;
}

int games_in(Copy *copy)
{
    return games_with(copy, "");
}

const char *scores_in(Copy *copy)
{
    static char text[4096];
    Buffer out = buffer_over(text, sizeof text);
    archive_refresh(&copy->archive);
    scores_write(archive_scores(&copy->archive), &out);
    text[out.length - strlen("end\n")] = '\0';
    return strchr(text, '\n') + 1;
}

const char *file_of(const Copy *copy)
{
    static FileName name;
    name = entries_name(copy->game.record.type, copy->game.record.facts.id);
    return name.text;
}

int count_notices(Copy *copy)
{
    int count = 0;
    while (archive_notice(&copy->archive))
        count++;
    return count;
}
