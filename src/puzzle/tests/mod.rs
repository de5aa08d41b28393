mod game;
mod gear;
mod moves;
mod rules;
