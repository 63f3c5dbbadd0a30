#include "piggyback/content/detail/map_properties.hpp"

#include <gmock/gmock.h>

#include <random>

#include "piggyback/content/level.hpp"

namespace piggyback::content {
namespace {

constexpr const char* kMapOpening = R"(<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="2" height="2" tilewidth="50" tileheight="50">)";

std::string tmx_with(const std::string& lines) {
    return kMapOpening + (lines.empty() ? "" : "\n <properties>\n" + lines + " </properties>") + R"(
 <!-- <properties> -->
 <objectgroup name='a > b'><properties><property name="title" value="A layer's"/></properties></objectgroup>
</map>
)";
}

Properties properties_in(const std::string& text) {
    return load_level(Bundle{"map", {{"map", text}}}).map.properties;
}

TEST(MapProperties, AreWrittenAsTiledDoesAndNoOtherByteChanges) {
    const std::string look = "  <property name=\"look\" propertytype=\"look\" value=\"moon\"/>\n";
    const std::string par = "  <property name=\"par\" type=\"int\" value=\"5\"/>\n";
    const std::string title = "  <property name=\"title\" value=\"&lt;a&gt; &amp; &quot;b&quot;\"/>\n";
    const std::string plan = "  <property name=\"plan\">one\ntwo &lt; 3</property>\n";
    EXPECT_EQ(with_properties(tmx_with(""), {{"title", "<a> & \"b\""}}), tmx_with(title));
    EXPECT_EQ(with_properties(tmx_with(look + title), {{"plan", "one\ntwo < 3"}}), tmx_with(look + plan + title));
    EXPECT_EQ(with_properties(tmx_with(look + plan + title), {{"plan", ""}}), tmx_with(look + title));
    EXPECT_EQ(with_properties(tmx_with(plan + title), {{"plan", ""}, {"title", ""}, {"par", ""}}), tmx_with(""));
    EXPECT_EQ(with_properties(tmx_with(look + par), {{"look", "moon"}, {"par", "5"}}), tmx_with(look + par));
    EXPECT_EQ(with_properties(tmx_with(par), {{"par", "soon"}}),
              tmx_with("  <property name=\"par\" value=\"soon\"/>\n"));
}

TEST(MapProperties, KeepAByteOrderMarkAndWindowsLineEnds) {
    const auto on_windows = [](const std::string& text) {
        std::string out = "\xef\xbb\xbf";
        for (const char letter : text) out += letter == '\n' ? "\r\n" : std::string(1, letter);
        return out;
    };
    const Properties changes{{"plan", "one\ntwo"}, {"title", "Mine"}};
    EXPECT_EQ(with_properties(on_windows(tmx_with("")), changes), on_windows(with_properties(tmx_with(""), changes)));
}

TEST(MapProperties, ComeBackFromEveryFormOfMapWhateverTheySay) {
    const std::string size =
        R"({"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 9, "tileheight": 9)";
    const std::string bare = "<map orientation='orthogonal' width='2' height='2' tilewidth='9' tileheight='9'";
    std::string utf16 = "\xff\xfe";
    for (const char letter : tmx_with("<property name='kept' value='1'/>")) (utf16 += letter) += '\0';
    const std::vector<std::string> maps{
        tmx_with(""),
        bare + "/>",
        bare + "><editorsettings><export/></editorsettings><properties/></map>",
        bare +
            "><properties><property name='B'><![CDATA[</property>]]></property><property name='b' value='/>'/>"
            "<property name='kept' type='class'><properties><property name='a' value='1'/></properties></property>"
            "</properties><properties><property name='a' value='old'/></properties></map>",
        "<?xml version='1.0' encoding='ISO-8859-1'?>" + bare +
            "><properties><property name='kept' value='caf\xe9'/></properties></map>",
        utf16,
        size + "}",
        size + R"(, "properties": {"kept": 1, "B": "old"}})",
        size + R"(, "properties": [{"name": "b", "type": "int", "value": 1}, {"name": "kept", "value": true}]})"};
    const std::vector<std::string> pieces{"<",  ">", "&",   "\"",   "'", "\n", "\r",
                                          "\t", " ", "]]>", "돼지", "7", "{",  "\\"};
    std::mt19937 random(1);
    for (std::string text : maps) {
        Properties expected = properties_in(text);
        for (int round = 0; round < 30; ++round) {
            const std::string name(1, static_cast<char>('a' + random() % 3));
            std::string value;
            for (auto count = random() % 4; count > 0; --count) value += pieces.at(random() % pieces.size());
            text = with_properties(text, {{name, value}});
            if (name == "b") expected.erase("B");
            expected[name] = value;
            if (value.empty()) expected.erase(name);
            ASSERT_EQ(properties_in(text), expected) << text;
        }
    }
}

TEST(MapProperties, LeaveOutWhatXmlCannotHold) {
    EXPECT_EQ(properties_in(with_properties(tmx_with(""), {{"title", "a\x01z\xff"}})).at("title"), "az\xef\xbf\xbd");
}

TEST(MapProperties, AreRefusedForWhatIsNoMap) {
    const std::string deep = "{\"a\":" + std::string(5000, '[') + std::string(5000, ']') + "}";
    for (const std::string& text : std::vector<std::string>{"", "<map>", "<tileset/>", "[]", "{", deep})
        EXPECT_THROW(with_properties(text, {{"title", "Mine"}}), BadMap) << text.substr(0, 20);
}

}  // namespace
}  // namespace piggyback::content
