# litellm --config examples/litellm.yaml
model_list:
  - model_name: agent
    litellm_params:
      model: openai/gpt-4o-mini
      api_key: os.environ/OPENAI_API_KEY

guardrails:
  - guardrail_name: driftgate
    litellm_params:
      guardrail: generic_guardrail_api
      mode: [pre_call, post_call]
      default_on: true
      api_base: os.environ/DRIFTGATE_URL
      api_key: os.environ/DRIFTGATE_API_KEY
      # Without this, a stream reaches the client before the verdict, and is checked every fifth chunk.
      streaming_buffer_until_moderated: true
      # Without this, LiteLLM leaves out the parts of a message that OpenAI's types do not have.
      forward_messages_as_sent: true
      # Driftgate's options are headers, which LiteLLM's clients cannot change.
      # headers:
      #   x-driftgate-mode: enforce
      #   x-driftgate-profile: support-desk
      #   x-driftgate-sanitize: "true"
