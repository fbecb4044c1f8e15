# A project of its own, built against an installed SDK: see docs/bots/sdk.md.
cmake_minimum_required(VERSION 3.25)
project(MyBot LANGUAGES CXX)

find_package(Noughts 0.1 REQUIRED)

add_executable(my-bot bot.cpp)
target_link_libraries(my-bot PRIVATE Noughts::sdk)
