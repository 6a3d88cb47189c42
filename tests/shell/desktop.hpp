#pragma once

#include <csignal>

#include "app/patterns.hpp"
#include "player/store/store.hpp"

namespace argand::app {

using test::eventually;
using test::has;

/// The program in a real window on a virtual display, with real key presses.
struct Desktop {
    test::Sandbox box;
    test::VirtualDisplay display{box, "1700x1300"};
    std::unique_ptr<Process> game;

    // A small window and no scenery spare the CPU, which does the drawing here.
    Desktop() { box.write("home/data/argand/settings.toml", "version = 1\nbackground = 0\nreduce_effects = true"); }

    void open(const Words& command, const std::string& screen) {
        game = box.start(command);
        REQUIRE(shows(screen));
    }
    void start(const Words& command, const std::string& screen) {
        open(command, screen);
        xdotool({"search", "--name", "^Argand", "windowsize", "400", "300", "windowfocus", "--sync"});
    }
    void xdotool(const Words& words) const { REQUIRE(box.run(Words{"xdotool"} + words).status == 0); }
    [[nodiscard]] bool showing(const std::string& screen) const {
        return box.run({"xdotool", "search", "--name", "^Argand: " + screen + "$"}).status == 0;
    }
    [[nodiscard]] bool shows(const std::string& screen) const {
        return eventually([&] { return showing(screen); });
    }
    [[nodiscard]] bool has_size(const std::string& size) const {
        return has(box.run({"xdotool", "search", "--name", "^Argand", "getwindowgeometry"}).out, ": " + size + '\n');
    }
    [[nodiscard]] Finished quit() const {
        kill(game->id(), SIGTERM);
        return game->wait();
    }
    [[nodiscard]] Store saves() const { return Store(box / "home/data/argand"); }
};

}  // namespace argand::app
