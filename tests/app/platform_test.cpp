#include <string>
#include <thread>

#include "app/patterns.hpp"
#include "argand/platform/channel.hpp"
#include "argand/platform/files.hpp"
#include "argand/platform/locks.hpp"

using namespace argand;
using namespace argand::test;

TEST_CASE("an append-only file has its bytes at once, and is locked for as long as it is written") {
    const Sandbox box;
    {
        AppendFile journal(box / "journal");
        journal.append("one ");
        journal.append("two");
        CHECK(box.read("journal") == "one two");
        CHECK_FALSE(try_lock(box / "journal"));
        CHECK_THROWS_AS(AppendFile(box / "journal"), Error);
    }
    CHECK(try_lock(box / "journal"));
    CHECK(box.read("journal") == "one two");
    CHECK_FALSE(try_lock(box / "missing"));
}

TEST_CASE("a folder has one holder at a time, and one that cannot be made says why") {
    const Sandbox box;
    FileLock lock = lock_folder(box / "a/b");
    CHECK_FALSE(lock.failure);
    CHECK_FALSE(try_lock(box / "a/b"));
    lock = {};
    CHECK(try_lock(box / "a/b"));
    box.write("file", "");
    CHECK(lock_folder(box / "file/c").failure == std::errc::not_a_directory);
}

TEST_CASE("a channel carries whole messages of any size through another program") {
    auto [ours, theirs] = Pipe::pair();
    const Process echo({"sh", "-c", "exec cat >&0"}, {.input = &theirs});
    Channel channel(std::move(ours));
    CHECK_FALSE(channel.receive(false));
    const Words messages{"first", "", std::string(3'000'000, 'x'), std::string("a\0b", 3)};
    const std::jthread sender([&] {
        for (const std::string& message : messages) channel.send(message);
    });
    for (const std::string& message : messages) CHECK((channel.receive(true) == message));
}

TEST_CASE("a channel tells when its other end has gone") {
    Channel channel(Pipe::pair().first);
    CHECK_FALSE(channel.send("lost"));
    CHECK_FALSE(channel.receive(true));
    CHECK(channel.pipe().is_closed());
}

TEST_CASE("a tethered process takes its descendants with it") {
    const Sandbox box;
    Process parent({"sh", "-c", "sleep 600 & sleep 600 & wait"}, {.folder = box / ".", .tethered = true});
    REQUIRE(eventually([&] { return processes_in(box / ".").size() == 3; }));
    CHECK(cause_of_death(parent.kill().status) == "Killed");
    CHECK(processes_in(box / ".").empty());
}
