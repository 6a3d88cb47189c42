// A .xml file as the pattern of a command.

#include "app/program.hpp"
#include "scripts.hpp"

using namespace argand::test;

TEST_CASE("the commands take a BulletML file") {
    const Sandbox sandbox;
    sandbox.write("my shots.XML", file_of(shot("90", "$rank+$rand")));
    CHECK(sandbox.run({"argand", "run", "my shots.XML", "--frames", "9"}).out.starts_with("frames=9 fired=1 live=1 "));
    const Finished trace =
        sandbox.run({"argand", "trace", "my shots.XML", "--at", "10", "--set", "rank=1", "--set", "rand=0.5"});
    CHECK(trace.out.contains("\n10,0,255,140,1.5,0"));
    CHECK(sandbox.run({"argand", "check", "my shots.XML", "--frames", "60"}).out.starts_with("dodgeable"));
}

TEST_CASE("a BulletML file with no top action runs, and says so") {
    const Sandbox sandbox;
    sandbox.write("a.xml", "<bulletml/>");
    const Finished run = sandbox.run({"argand", "run", "a.xml"});
    CHECK(run.status == 0);
    CHECK(run.err.contains("no top action"));
}

TEST_CASE("a bad BulletML file gives status 2 under the usual limits") {
    const Sandbox sandbox;
    const std::string again = "<actionRef label='top'/>";
    for (const std::string& commands : {std::string("<nap/>"), again, again + again, repeat("1e12", shot("0", "1"))}) {
        sandbox.write("a.xml", file_of("\n" + commands));
        const Finished run = sandbox.run({"argand", "run", "a.xml"});
        INFO(run.err);
        CHECK(run.status == 2);
        CHECK(run.err.contains("a.xml:2: "));
    }
}
