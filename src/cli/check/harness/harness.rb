# frozen_string_literal: true

# Calls a solution on one board after another, or runs a whole program.
module LaddersHarness
  FILE = 'submission.rb'
  MARKER = ENV.fetch('LADDERS_MARKER')
  FUNCTION = ENV.fetch('LADDERS_FUNCTION')
  REPLIES = $stdout.dup
  TEST_LIBRARY = %r{\A(minitest|rspec|test/unit|spec_helper|test_helper)}
  TEST_STAND_INS = <<~RUBY
    module Minitest; class Test; end; end
    module Test; module Unit; class TestCase; end; end; end
    module RSpec; def self.describe(*); end; end
  RUBY
  # The seconds that a file which calls its own solution may take to load.
  OWN_TESTS = 0.3

  # The errors of the file's requires that failed. They count only if a name is then unknown.
  ABSENT = [] # rubocop:disable Style/MutableConstant

  # Leaves out the libraries that only the file's own tests use, and looks beside the user's file.
  module Requiring
    private

    def require(name)
      return super unless TEST_LIBRARY.match?(name)

      Object.class_eval(TEST_STAND_INS)
    rescue LoadError => e
      from = caller_locations.find { |place| place.path != __FILE__ }
      raise if File.basename(from.path) != FILE || File.read(FILE, mode: 'rb').include?('LoadError')

      ABSENT << e
    end

    def require_relative(name)
      from = caller_locations(1, 1).first.path
      require(File.expand_path(name, File.basename(from) == FILE ? ENV.fetch('LADDERS_HOME') : File.dirname(from)))
    end
  end

  class << self
    def main
      require 'set'
      require 'timeout'
      $stdout.sync = true
      reply('started')
      source = File.read(FILE, encoding: 'UTF-8')
      code = attempt('broken') { RubyVM::InstructionSequence.compile(source, FILE, FILE) }
      FUNCTION.empty? ? run_program(code) : serve(code, source)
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
      error = ABSENT.first if !ABSENT.empty? && unknown_name?(error)
      stop("missing #{File.basename(error.path.to_s)}") if error.is_a?(LoadError)
      stop('missing algorithms') if error.is_a?(NameError) && %i[Containers Algorithms].include?(error.name)
      frames = (error.backtrace || []).grep(/\A#{FILE}/).first(12).map { |frame| "  at #{frame}\n" }
      REPLIES.write("#{error.class}: #{error.message}\n#{frames.join}")
      stop(otherwise)
    end

    # A method that nil lacks is a slip of the solution's own.
    def unknown_name?(error)
      error.is_a?(NameError) && !error.message.include?(' for nil')
    end

    def run_program(code)
      $PROGRAM_NAME = FILE
      attempt('error') do
        code.eval
      rescue SystemExit => e
        raise unless e.success?
      end
    end

    def serve(code, source)
      calls = $stdin.dup
      $stdin.reopen(File::NULL)
      solve = load_solution(code, source)
      reply('ready')
      calls.each_line do |line|
        answer = attempt('error') { solve.call(*arguments(line)) }
        reply("answer #{answer.inspect[0, 100].split.join(' ')}")
      end
    end

    # The file may end with its author's own tests, which may fail, hang, read input or exit.
    def load_solution(code, source)
      Object.prepend(Requiring)
      Timeout.timeout(source.scan(FUNCTION).size > 1 ? OWN_TESTS : nil) { code.eval }
      entry || (ABSENT.empty? ? stop('uncallable') : raise(ABSENT.first))
    rescue Exception => e # rubocop:disable Lint/RescueException
      entry || give_up(e, 'error')
    end

    def entry
      return checked { TOPLEVEL_BINDING.receiver } if Object.private_method_defined?(FUNCTION)

      modules = ObjectSpace.each_object(Module).select(&:name).sort_by { |each| each.name == 'Solution' ? 0 : 1 }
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
