#include "piggyback/client/detail/news_kinds.hpp"

#include "piggyback/wire/detail/formats.hpp"

namespace piggyback::client {
namespace {

template <typename Message>
constexpr wire::MessageInfo kInfoOf = wire::Format<Message>::kInfo;

// What the link makes of packets and of other messages.
template <>
constexpr wire::MessageInfo kInfoOf<wire::Snapshot> = kInfoOf<wire::StateShort>;
template <>
constexpr wire::MessageInfo kInfoOf<SentReplay> = kInfoOf<wire::ReplayFile>;
template <>
constexpr wire::MessageInfo kInfoOf<SentLevel>{.name = "LEVEL", .lasts = true};
template <>
constexpr wire::MessageInfo kInfoOf<wire::Echo>{};
template <>
constexpr wire::MessageInfo kInfoOf<Download>{};
template <>
constexpr wire::MessageInfo kInfoOf<LinkReport>{};

wire::MessageInfo info_of(const News& news) {
    return std::visit([]<typename Content>(const Content& /*content*/) { return kInfoOf<Content>; }, news.content);
}

}  // namespace

std::string_view news_name(const News& news) {
    return info_of(news).name;
}

bool lasts(const News& news) {
    return info_of(news).lasts;
}

}  // namespace piggyback::client
