# frozen_string_literal: true

# Calls a solution on one board after another, or runs a whole program.
module LaddersHarness
  FILE = 'submission.rb'
  MARKER = ENV.fetch('LADDERS_MARKER')
  *OWNERS, FUNCTION = ENV.fetch('LADDERS_FUNCTION').split('.')
  REPLIES = $stdout.dup

  class << self
    def main
      require 'set'
      $stdout.sync = true
      source = File.read(File.join(__dir__, FILE), encoding: 'UTF-8')
      reply('started')
      # `require_relative` looks beside this path.
      path = File.expand_path(FILE, ENV.fetch('LADDERS_HOME'))
      code = attempt('broken') { RubyVM::InstructionSequence.compile(source, FILE, path) }
      FUNCTION ? serve(code) : run_program(code)
    end

    private

    def reply(text)
      REPLIES.write("\n#{MARKER}#{text}\n")
      REPLIES.flush
    end

    def stop(text)
      reply(text)
      exit!(1)
    end

    def attempt(otherwise)
      yield
    rescue Exception => e # rubocop:disable Lint/RescueException
      give_up(e, otherwise)
    end

    def give_up(error, otherwise)
      frames = (error.backtrace || []).grep(/\A#{FILE}/).first(12).map { |frame| "  at #{frame}\n" }
      words = "#{error.class}: #{error.message}\n"
      REPLIES.write("\nladders-error #{words.lines.first}#{words}#{frames.join}")
      stop("missing #{File.basename(error.path.to_s)}") if error.is_a?(LoadError)
      stop('missing algorithms') if error.is_a?(NameError) && %i[Containers Algorithms].include?(error.name)
      stop(otherwise)
    end

    def run_program(code)
      $PROGRAM_NAME = FILE
      attempt('error') do
        code.eval
      rescue SystemExit => e
        raise unless e.success?
      end
    end

    def serve(code)
      calls = $stdin.dup
      $stdin.reopen(File::NULL)
      solve = load_solution(code)
      reply('ready')
      calls.each_line do |line|
        answer = attempt('error') { solve.call(*arguments(line)) }
        reply("answer #{answer.inspect[0, 100].split.join(' ')}")
      end
    end

    # Once the solution is defined, what is left of its author's own tests may fail or exit.
    def load_solution(code)
      code.eval
      entry || stop('uncallable')
    rescue Exception => e # rubocop:disable Lint/RescueException
      (entry unless e.is_a?(LoadError)) || give_up(e, 'error')
    end

    def entry
      return checked { TOPLEVEL_BINDING.receiver } if OWNERS.empty? && Object.private_method_defined?(FUNCTION)

      modules = ObjectSpace.each_object(Module).select(&:name).sort_by { |each| each.name == OWNERS.join('::') ? 0 : 1 }
      owner = modules.find { |each| each.respond_to?(FUNCTION) }
      return checked { owner } if owner

      owner = modules.find { |each| each.method_defined?(FUNCTION) }
      owner && checked { owner.is_a?(Class) ? owner.new : Object.new.extend(owner) }
    end

    def checked(&receiver)
      lambda do |*arguments|
        method = receiver.call.method(FUNCTION)
        stop("uncallable it takes #{method.arity} arguments") if method.arity >= 0 && method.arity != arguments.size
        method.call(*arguments)
      end
    end

    # Each is its depth, its rows and columns, and then its numbers.
    def arguments(line)
      count, *rest = line.split.map(&:to_i)
      Array.new(count) do
        depth, rows, columns = rest.shift(3)
        table = Array.new(rows) { rest.shift(columns) }
        [table[0][0], table[0], table][depth]
      end
    end
  end
end

LaddersHarness.main
