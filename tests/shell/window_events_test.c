// The window host on SDL's dummy display, with a virtual gamepad and no audio device.
#include <SDL.h>
#include <unistd.h>

#include "hosts/window/window.h"
#include "support/test.h"

#define TIMEOUT 30000

static Host host;

static int open_window(void **state)
{
    (void)state;
    char why[200];
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_AUDIODRIVER", "none", true);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return window_open(&host, (Vector){0}, why, sizeof why) ? 0 : -1;
}

static int close_window(void **state)
{
    (void)state;
    window_close(&host);
    return 0;
}

static void expect(InputKind kind, uint16_t code, bool released)
{
    Input input;
    assert_true(host.wait(host.context, TIMEOUT, &input));
    assert_int_equal(input.kind, kind);
    assert_int_equal(input.code, code);
    assert_int_equal(input.released, released);
}

static void expect_nothing(void)
{
    Input input;
    assert_false(host.wait(host.context, 20, &input));
}

static void push_key(SDL_Keycode symbol, SDL_Scancode place, Uint16 modifiers)
{
    SDL_PushEvent(&(SDL_Event){
        .key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {place, symbol, modifiers, 0}}});
}

TEST(characters_come_once_and_as_the_layout_types_them)
{
    push_key(SDLK_AMPERSAND, SDL_SCANCODE_1, KMOD_SHIFT);
    SDL_PushEvent(&(SDL_Event){.text = {SDL_TEXTINPUT, .text = "1\xC3\xA9 x"}});
    expect(INPUT_KEY, '1', false);
    expect(INPUT_KEY, 0, false); // which only a field takes
    expect(INPUT_KEY, 'x', false);
    push_key(0x43A, SDL_SCANCODE_R, KMOD_LCTRL); // a Cyrillic layout's letter on the R key
    expect(INPUT_KEY, KEY_CONTROL('R'), false);
    push_key(SDLK_TAB, SDL_SCANCODE_TAB, KMOD_LALT);
    expect_nothing();
}

TEST(a_gamepad_can_be_plugged_in_used_and_pulled_out)
{
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    expect_nothing();

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    expect(INPUT_PAD, PAD_A, false);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_RELEASED);
    expect(INPUT_PAD, PAD_A, true);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -20000);
    expect(INPUT_PAD, PAD_LEFT, false);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -13000);
    expect_nothing();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 30000);
    expect(INPUT_PAD, PAD_LEFT, true);
    expect(INPUT_PAD, PAD_RIGHT, false);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    expect(INPUT_PAD, PAD_RIGHT, true);

    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(index);
    expect(INPUT_FOCUS_LOST, 0, false);
}

TEST(an_endless_file_is_read_only_to_just_past_the_limit)
{
    Input input;
    static SDL_Event drop = {SDL_DROPFILE};
    drop.drop.file = SDL_strdup("/dev/zero"); // whoever takes the event frees this
    SDL_PushEvent(&drop);
    assert_true(host.wait(host.context, TIMEOUT, &input));
    assert_int_equal(input.kind, INPUT_OPEN);
    assert_int_equal(input.length, MAX_OPENED_BYTES + 1);
}

TEST(a_note_without_an_audio_device_is_silence)
{
    host.tone(host.context, 60, 100);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    expect_nothing();
}

TEST(text_goes_to_the_clipboard)
{
    assert_true(host.copy(host.context, "1. e4 *"));
    char *text = SDL_GetClipboardText();
    assert_string_equal(text, "1. e4 *");
    SDL_free(text);
}

static void push_text(const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
}

TEST(modified_keys_are_not_text_but_alt_gr_types)
{
    push_key(SDLK_h, SDL_SCANCODE_H, KMOD_LGUI);
    push_text("h");
    push_key(SDLK_x, SDL_SCANCODE_X, KMOD_LALT);
    push_text("x");
    push_key(SDLK_h, SDL_SCANCODE_H, KMOD_LCTRL);
    expect_nothing();
    push_key(SDLK_q, SDL_SCANCODE_Q, KMOD_RALT);
    push_text("@");
    expect(INPUT_KEY, '@', false);
}

TEST(a_russian_layout_and_the_keypads_arrows_work)
{
    Input input;
    push_key(0x43D, SDL_SCANCODE_Y, KMOD_NONE);
    push_text("н");
    assert_true(host.wait(host.context, TIMEOUT, &input));
    assert_int_equal(input.code, 'y');
    assert_int_equal(input.length, strlen("н"));
    assert_memory_equal(input.text, "н", input.length);
    push_key(SDLK_KP_4, SDL_SCANCODE_KP_4, KMOD_NONE);
    expect(INPUT_KEY, KEY_LEFT, false);
    push_key(SDLK_KP_4, SDL_SCANCODE_KP_4, KMOD_NUM);
    push_text("4");
    expect(INPUT_KEY, '4', false);
}

static void push_button(Uint8 button, Uint8 state, int x, int y)
{
    const Uint32 type = state == SDL_PRESSED ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    SDL_PushEvent(
        &(SDL_Event){.button = {.type = type, .button = button, .state = state, .x = x, .y = y}});
}

TEST(the_right_button_cancels_what_the_left_holds)
{
    push_button(SDL_BUTTON_LEFT, SDL_PRESSED, 10, 20);
    expect(INPUT_CLICK, 0, false);
    push_button(SDL_BUTTON_RIGHT, SDL_PRESSED, 200, 300);
    expect(INPUT_CANCEL, 0, false);
    push_button(SDL_BUTTON_RIGHT, SDL_RELEASED, 200, 300);
    expect_nothing();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(characters_come_once_and_as_the_layout_types_them),
        cmocka_unit_test(a_gamepad_can_be_plugged_in_used_and_pulled_out),
        cmocka_unit_test(an_endless_file_is_read_only_to_just_past_the_limit),
        cmocka_unit_test(a_note_without_an_audio_device_is_silence),
        cmocka_unit_test(text_goes_to_the_clipboard),
        cmocka_unit_test(modified_keys_are_not_text_but_alt_gr_types),
        cmocka_unit_test(a_russian_layout_and_the_keypads_arrows_work),
        cmocka_unit_test(the_right_button_cancels_what_the_left_holds),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
