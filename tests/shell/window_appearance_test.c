// The desktop's looks, from a made-up portal on a bus of the test's own.
#include <gio/gio.h>

#include "hosts/window/appearance.h"
#include "support/test.h"

static const char *answer;

// A filter runs on GIO's own thread, so the portal can answer while the test waits for it.
static GDBusMessage *reply_to(GDBusConnection *bus, GDBusMessage *message, gboolean incoming,
                              gpointer unused)
{
    (void)unused;
    if (!incoming || g_strcmp0(g_dbus_message_get_member(message), "ReadAll") != 0)
        return message;
    GDBusMessage *reply = g_dbus_message_new_method_reply(message);
    g_dbus_message_set_body(reply, g_variant_new_parsed(answer));
    g_dbus_connection_send_message(bus, reply, G_DBUS_SEND_MESSAGE_FLAGS_NONE, NULL, NULL);
    g_object_unref(reply);
    g_object_unref(message);
    return NULL;
}

static Surface appearance(void)
{
    Surface surface = {0};
    appearance_read(&surface, G_MAXINT);
    return surface;
}

TEST(with_no_bus_it_goes_by_the_theme)
{
    g_unsetenv("DBUS_SESSION_BUS_ADDRESS");
    g_unsetenv("GTK_THEME");
    assert_false(appearance().dark);
    g_setenv("GTK_THEME", "Adwaita:dark", true);
    assert_true(appearance().dark);
    g_unsetenv("GTK_THEME");
}

TEST(the_portal_says_what_is_dark_and_what_is_still)
{
    GTestDBus *daemon = g_test_dbus_new(G_TEST_DBUS_NONE);
    g_test_dbus_up(daemon);
    assert_false(appearance().dark);
    GDBusConnection *portal =
        g_dbus_connection_new_for_address_sync(g_test_dbus_get_bus_address(daemon),
                                               G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                   G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                               NULL, NULL, NULL);
    g_dbus_connection_add_filter(portal, reply_to, NULL, NULL);
    g_variant_unref(g_dbus_connection_call_sync(
        portal, "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
        g_variant_new("(su)", "org.freedesktop.portal.Desktop", 0), NULL, G_DBUS_CALL_FLAGS_NONE,
        -1, NULL, NULL));

    answer = "({'org.freedesktop.appearance': {'color-scheme': <uint32 1>}},)";
    assert_true(appearance().dark && !appearance().still);
    answer = "({'org.freedesktop.appearance': {'color-scheme': <uint32 2>, 'reduced-motion': "
             "<uint32 1>}},)";
    assert_true(!appearance().dark && appearance().still);
    answer = "({'org.gnome.desktop.interface': {'enable-animations': <false>}, "
             "'org.freedesktop.appearance': {'color-scheme': <'odd'>}},)";
    assert_true(!appearance().dark && appearance().still);
    g_object_unref(portal);
    g_test_dbus_down(daemon);
    g_object_unref(daemon);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_bus_it_goes_by_the_theme),
        cmocka_unit_test(the_portal_says_what_is_dark_and_what_is_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
