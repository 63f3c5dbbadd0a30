#pragma once

#include <utility>
#include <variant>

#include "piggyback/wire/messages.hpp"

namespace piggyback::wire {

/// The number of server messages in 1.0.0, which is the index of the first one added since.
inline constexpr std::size_t kFirstLaterServerMessage = 16;

template <typename... Types, std::size_t... kLater>
auto with_later(std::index_sequence<kLater...>)
    -> std::variant<Types..., std::variant_alternative_t<kFirstLaterServerMessage + kLater, ServerMessage>...>;

/// A variant of these and of every later ServerMessage, which thus reaches the game without being listed again.
template <typename... Types>
using WithLaterServerMessages = decltype(with_later<Types...>(
    std::make_index_sequence<std::variant_size_v<ServerMessage> - kFirstLaterServerMessage>()));

}  // namespace piggyback::wire
