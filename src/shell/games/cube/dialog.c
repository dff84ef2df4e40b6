#include "shell/games/cube/dialog.h"

#include "notation/say.h"
#include "shell/session/game.h"

enum { AGAINST_SPECTRUM, AGAINST_FRIEND, AS_PUZZLE, KINDS };

const char *const cube_level_labels[] = {"", "Easy", "Fair", "Hard", "Perfect"};
const char *const cube_grade_names[] = {"", "Easy", "Medium", "Hard"};

static int kind_in(const Options *options)
{
    return cube_is_puzzle(options)    ? AS_PUZZLE
           : cube_is_for_two(options) ? AGAINST_FRIEND
                                      : AGAINST_SPECTRUM;
}

static void choose_kind(const Stage *stage, Options *options, int kind)
{
    (void)stage;
    uint16_t *grade = &options->values[CUBE_PUZZLE];
    *grade = kind != AS_PUZZLE ? 0 : *grade ? *grade : 1;
    options->values[CUBE_PLAYERS] = kind == AGAINST_FRIEND ? 2 : 1;
    options->values[CUBE_COMPUTER_FIRST] &= kind == AGAINST_SPECTRUM;
}

static bool has_computer(const Options *options)
{
    return kind_in(options) == AGAINST_SPECTRUM;
}

// clang-format off
const FormRow cube_form[] = {
    {"Game", CUBE_PUZZLE, .words = (const char *const[]){"Spectrum", "Friend", "Puzzle"},
     .count = KINDS, .value_in = kind_in, .choose = choose_kind},
    {"Level", CUBE_LEVEL, .words = cube_level_labels, .applies = has_computer},
    {"First move", CUBE_COMPUTER_FIRST, .words = (const char *const[]){"You", "Spectrum"},
     .applies = has_computer},
    {"Scan order", CUBE_ORDER, .applies = cube_scans_lines,
     .words = (const char *const[]){"Usual", "Centre first", "Floors first", "Reversed", "Your own"}},
    {"Name of O", CUBE_NAME_1, .applies = cube_is_for_two},
    {"Name of X", CUBE_NAME_2, .applies = cube_is_for_two},
    {"Grade", CUBE_PUZZLE, .words = cube_grade_names, .applies = cube_is_puzzle},
    {0},
};
// clang-format on

const OptionRow *cube_wanted_file(const Options *options)
{
    return cube_scans_lines(options) && options->values[CUBE_ORDER] == ORDER_OWN
               ? &cube_options[CUBE_OWN_ORDER]
               : NULL;
}

void cube_introduce(const Stage *stage, const Record *draft, Buffer *out)
{
    if (cube_is_puzzle(&draft->options)) {
        say(out, "Find the one move that keeps the win for O. Hint and Analyse end the streak.");
        game_tell_streak(stage->archive, stage->type, out);
    } else if (cube_wanted_file(&draft->options)) {
        say(out,
            "Open or paste a list of lines such as A1 B5 C9, one to a row. The computer scans "
            "those first. %s",
            cube_has_own_order(&draft->options) ? "It has your last list."
                                                : "Until then it has the usual order.");
    }
}
