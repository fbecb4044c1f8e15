// What a Loop is made of. Only the files that need Asio see this.
#pragma once

#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>

#include "client/sdk/loop.hpp"

namespace noughts::sdk {

struct Loop::State {
    boost::asio::io_context io{1};
    boost::asio::executor_work_guard<boost::asio::io_context::executor_type> keepRunning{io.get_executor()};
};

}  // namespace noughts::sdk
