// Expressions, the ways in which a file can be saved, and bad files.

#include <filesystem>

#include "argand/platform/files.hpp"
#include "scripts.hpp"

namespace {

using namespace argand;
using namespace argand::test;

// As the speed of a shot to the right, with the parameters 10 and 20.
double value_of(const std::string& expression) {
    const std::string call = "<actionRef label='a'><param>10</param><param>20</param></actionRef>";
    const std::string file = file_of(call, element("action", shot("90", expression), "label='a'"));
    World world(bulletml::parse(file), {.params = {{"rank", 0.25}, {"rand", 0.5}}});
    return (*world.context().bullets().begin()).vel().real();
}

std::uint64_t hash_of(const std::string& bytes) {
    World world(bulletml::parse(bytes));
    run_to(world, 40);
    REQUIRE(world.counts().fired == 12);
    return world.checksum();
}

std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
    REQUIRE(text.contains(old));
    for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size())
        text.replace(at, old.size(), fresh);
    return text;
}

// With a byte order mark; each byte is taken as Latin-1.
std::string as_wide(const std::string& text, std::size_t width, bool big_endian) {
    const auto unit = [&](std::string bytes) {
        bytes.resize(width);
        return big_endian ? std::string(bytes.rbegin(), bytes.rend()) : bytes;
    };
    std::string wide = unit("\xff\xfe");
    for (const char c : text) wide += unit({c});
    return wide;
}

std::string times(int count, const std::string& text) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
}

const std::string clean = R"(<?xml version="1.0"?>
<bulletml type="vertical">
<action label="top">
<repeat><times>12</times><action>
<fire><direction type="sequence">25+$rand*10</direction><bulletRef label="slow"><param>2</param></bulletRef></fire>
<wait>2</wait>
</action></repeat>
</action>
<bullet label="slow"><speed>$1</speed><action>
<changeSpeed><speed>0.5</speed><term>10</term></changeSpeed>
</action></bullet>
</bulletml>
)";

}  // namespace

TEST_CASE("BulletML expressions follow the rules of arithmetic") {
    const std::pair<const char*, double> cases[] = {{"1+2*3", 7},        {"(1+2)*3", 9},
                                                    {"7/2", 3.5},        {"8-2-1", 5},
                                                    {"8/2/2", 2},        {"7%4", 3},
                                                    {"1+7.5%2", 2.5},    {"-7%4", -3},
                                                    {"--3", 3},          {"-(-3)", 3},
                                                    {"2*-3", -6},        {"+3", 3},
                                                    {".5", 0.5},         {"5.", 5},
                                                    {"010", 10},         {"1e2", 100},
                                                    {"&#50;", 2},        {" 1\n+\t2 ", 3},
                                                    {"$rank", 0.25},     {"$rand*4", 2},
                                                    {"$2-$1", 10},       {"$3", 1},
                                                    {"$10", 1},          {"$0+2", 2},
                                                    {"1/(1/0)+1", 1},    {"1<!-- and -->+2", 3},
                                                    {"<![CDATA[4]]>", 4}};
    for (const auto& [expression, value] : cases) {
        INFO(expression);
        CHECK(value_of(expression) == value);
    }
    CHECK(value_of(times(100, "1+1*(") + "1+1*1" + times(100, ")")) == 102);
}

TEST_CASE("a BulletML file runs the same however it was saved") {
    const std::string prefixed = replaced(replaced(replaced(clean, "<", "<b:"), "<b:/", "</b:"), "<b:?", "<?");
    const std::string variants[] = {
        replaced(clean, "\n", "\r\n"),
        replaced(clean, "\n", "\r"),
        replaced(clean, "\n", ""),
        replaced(clean, "><", ">\n\t <"),
        replaced(clean, "\"", "'"),
        replaced(clean, "<wait>", "<!-- \x92\x65\x96\x8b in Shift_JIS --><wait note='x'>"),
        replaced(clean, "\"vertical\"", "\"vertical\"xmlns=\"urn:bulletml\""),
        replaced(clean, "<bulletml", "<!DOCTYPE bulletml SYSTEM \"absent.dtd\">\n<bulletml"),
        replaced(clean, "<speed>0.5</speed><term>10</term>", "<term>10</term><speed>0.5</speed>"),
        replaced(replaced(clean, "<times>12</times>", ""), "</repeat>", "<times>12</times></repeat>"),
        replaced(prefixed, "type=\"vertical\"", "xmlns:b=\"urn:bulletml\""),
        "\xef\xbb\xbf" + clean,
        as_wide(clean, 2, false),
        as_wide(clean, 2, true),
        as_wide(clean, 4, false)};
    for (const std::string& variant : variants) {
        INFO(variant);
        CHECK(hash_of(variant) == hash_of(clean));
    }
    CHECK(hash_of(replaced(clean, "0.5", "0.6")) != hash_of(clean));
}

TEST_CASE("an error has the same line in every encoding") {
    const std::string bad =
        replaced(replaced(clean, "<wait>2</wait>", "<nap/>"), "?>", "?><!--" + times(90, "\xe9") + "-->");
    for (const std::string& bytes :
         {bad, replaced(bad, "\n", "\r\n"), replaced(bad, "\n", "\r"), "\xef\xbb\xbf" + bad, as_wide(bad, 2, false),
          as_wide(bad, 2, true), as_wide(bad, 4, true), replaced(bad, "?>", " encoding=\"ISO-8859-1\"?>")})
        CHECK(error_of(bytes) == "a.xml:6: unknown element \"nap\"");
}

TEST_CASE("a bad BulletML file is refused with its line and the cause") {
    const std::pair<std::string, std::string> cases[] = {
        {"<fire></wait>", "malformed XML"},
        {"<Fire/>", "unknown element \"Fire\""},
        {"<wait>2(3)</wait>", "bad expression \"2(3)\": expected an operator at \"(3)\""},
        {"<wait>1+</wait>", "expected a number, a variable or \"(\" at its end"},
        {"<wait>(1</wait>", "expected an operator or \")\""},
        {"<wait>$speed</wait>", "expected rank, rand or a number"},
        {"<wait>nan</wait>", "bad expression"},
        {"<wait>1e999</wait>", "out of range"},
        {"<wait/>", "bad expression \"\""},
        {"<wait><wait>1</wait></wait>", "<wait> does not belong in <wait>"},
        {"<speed>1</speed>", "<speed> does not belong in <action>"},
        {"<actionRef label='gone'/>", "undefined label \"gone\": no <action> has it"},
        {"<fireRef label='top'/>", "undefined label \"top\": no <fire> has it"},
        {"<fire><bulletRef/></fire>", "undefined label \"\""},
        {"<fire/>", "<fire> is missing its <bullet> or <bulletRef>"},
        {"<fire><bullet/><bullet/></fire>", "a second <bullet> does not belong in <fire>"},
        {"<fire><speed type='fast'>1</speed><bullet/></fire>", "unknown type \"fast\""},
        {"<changeSpeed><speed>1</speed></changeSpeed>", "<changeSpeed> is missing its <term>"},
        {"<accel/>", "<accel> is missing its <term>"},
        {"<repeat><action/></repeat>", "<repeat> is missing its <times>"},
        {"<repeat><times>2</times></repeat>", "<repeat> is missing its <action> or <actionRef>"},
        {element("actionRef", times(17, "<param>1</param>"), "label='top'"), "17 parameters, and the limit is 16"},
        {times(200, "<action>") + times(200, "</action>"), "elements nest deeper than the limit of 100"},
        {element("wait", times(100'000, "(")), "nests deeper than the limit of 100"},
        {shot("1/0", "1"), "frame 0: the value is not finite (inf)"},
        {pause(3) + shot("0", "0/($rank-$rank)"), "frame 3: the value is not finite (nan)"},
        {shot("0", "1", "<changeSpeed><speed type='sequence'>1e308</speed><term>9</term></changeSpeed>"),
         "frame 1: the value is not finite"}};
    for (const auto& [commands, cause] : cases) {
        const std::string message = error_of(file_of("\n\n" + commands + "\n"));
        INFO(message);
        CHECK(message.starts_with("a.xml:3: "));
        CHECK(message.contains(cause));
    }
    CHECK(error_of("") == "a.xml:1: the file is empty of XML elements; it needs a <bulletml>");
    CHECK(error_of("\n<svg/>") == "a.xml:2: the root element is \"svg\", not <bulletml>");
    CHECK(error_of("<bulletml/>\n<bulletml/>") == "a.xml:2: malformed XML: a second root element");
    CHECK(error_of(clean + std::string(bulletml::longest_file, ' ')).ends_with("the limit is 4194304"));
}

TEST_CASE("a script that runs away is stopped at its line") {
    const std::string again = "<actionRef label='top'/>";
    const std::string split = "<fire><bulletRef label='b'/></fire>";
    const std::pair<std::string, std::string> cases[] = {
        {repeat("1e18", ""), "100000 steps in one frame; does this repeat never wait?"},
        {repeat("1e9", shot("0", "1")), "1000 shots in one frame; does this repeat never wait?"},
        {again, "100000 steps in one frame; is this a recursion that never waits?"},
        {again + "<vanish/>", "100 open references in one object; is this a recursion that never waits?"},
        {repeat("200", shot("0", "0", repeat("1000", ""))), "100000 steps in one frame"},
        {repeat("200", shot("0", "0", "<actionRef label='deep'/>")), "1600 open references"},
        {split, "1000 shots in one frame"}};
    const std::string others = element("bullet", element("action", split + split + "<vanish/>"), "label='b'") +
                               element("action", pause(1) + "<actionRef label='deep'/><vanish/>", "label='deep'");
    for (const auto& [commands, cause] : cases) {
        const bulletml::Options tight{.budget = {.steps = 100'000, .shots = 1000, .stack = 1600}};
        const std::string message = error_of(file_of("\n" + commands, others), tight, 40);
        INFO(message);
        CHECK(message.starts_with("a.xml:2: frame "));
        CHECK(message.contains("past the limit of " + cause));
    }
}

TEST_CASE("an action that ends by calling itself loops for ever in constant memory") {
    const std::string loop = pause(1) + "<actionRef label='top'><param>$1+1</param></actionRef>";
    CHECK(error_of(file_of(loop), {.budget = {.stack = 320}}, 1000).empty());
}

TEST_CASE("load_beside looks in the folder of its caller") {
    const std::filesystem::path folder = std::filesystem::temp_directory_path();
    DraftFile file(folder / "beside.xml");
    file.append(clean);
    const std::string caller = folder / "boss.cpp";
    CHECK(World(bulletml::load_beside(file.path().filename().string(), {caller.c_str(), 1})).counts().fired == 1);
}

TEST_CASE("a BulletML file never reads another") {
    DraftFile other(std::filesystem::temp_directory_path() / "number.txt");
    other.append("5");
    const std::string doctype = "<!DOCTYPE bulletml [<!ENTITY n SYSTEM '" + other.path().string() + "'>]>";
    CHECK(error_of(doctype + file_of("<wait>&n;</wait>")).starts_with("a.xml:1: bad expression \"&n;\""));
}

TEST_CASE("what a BulletML file surely does not mean is a warning") {
    using Lines = std::vector<std::string>;
    CHECK(bulletml::parse(clean).warnings().empty());
    CHECK(error_of("<bulletml/>").empty());
    CHECK(bulletml::parse("<bulletml><action label='Top'/></bulletml>", "a.xml").warnings() ==
          Lines{"a.xml:1: it has no top action (one whose label begins with \"top\"), so it fires nothing"});
    CHECK(bulletml::parse(file_of("<fire><bullet>\n<vanish/></bullet></fire>"), "a.xml").warnings() ==
          Lines{"a.xml:2: <vanish> does not belong in <bullet>, and is left out"});
}
